import { afterEach, expect, test } from 'vitest';
import { PLURAL_FORMS } from '../../../tools/words/files';
import { formatDay } from '../dates';
import { inWords } from '../list';
import { setTranslator, t, tc, tn } from '../words';
import { loadLanguage } from './load';
import { createTranslator } from './translator';

const arabic = createTranslator('ar', {
  pluralForms: PLURAL_FORMS.ar,
  messages: {
    'Score: {score}': ['الدرجة: {score}'],
    'grade level\u0004Grade': ['الصف'],
    '{count} day': ['0', 'يوم', 'يومان', '{count} أيام', '{count} يومًا', '{count} يوم'],
  },
});
const days = (count: number) => tn(count, '{count} day', '{count} days');

afterEach(() => setTranslator(null));

test('English needs no catalog, and what a user typed stays as it is', () => {
  expect(t('{name} has {score}', { name: '{score} $&', score: 0 })).toBe('{score} $& has 0');
  expect([days(1), days(1200)]).toEqual(['1 day', '1,200 days']);
});

test('Arabic has its plurals and contexts, and keeps a score in its order', () => {
  setTranslator(arabic);
  expect(t('Score: {score}', { score: '18 / 20' })).toBe('الدرجة: \u206818 / 20\u2069');
  expect([days(2), days(3)]).toEqual(['يومان', '\u20683\u2069 أيام']);
  expect([tc('grade level', 'Grade'), t('Grade')]).toEqual(['الصف', 'Grade']);
  expect(t('constructor')).toBe('constructor');
  expect(formatDay('2026-03-09', 'MMMM d, yyyy')).toBe('9 مارس 2026');
});

test('loading a language leaves the page in English', async () => {
  const spanish = await loadLanguage('es');
  expect(spanish.formatDay('2026-03-09', 'EEEE, MMMM d')).toBe('lunes, 9 de marzo');
  expect(spanish.inWords(['Ana', 'Ben', 'Cy'])).toBe('Ana, Ben y Cy');
  expect(formatDay('2026-03-09')).toBe('Mar 9, 2026');
});

test('the test language disguises only dates, lists and what the catalogs have', async () => {
  setTranslator(await loadLanguage('qps'));
  const known = t('Something went wrong. Please try again.');
  expect(known + formatDay('2026-03-09') + inWords(['1', '2'])).not.toMatch(/[a-z]/i);
  expect(t('In no catalog')).toBe('In no catalog');
});

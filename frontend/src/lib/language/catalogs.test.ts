import { expect, test } from 'vitest';
import { problemsOf } from '../../../tools/words/check';
import { extractMessages } from '../../../tools/words/extract';
import { CODES, readTranslations } from '../../../tools/words/files';
import { LANGUAGES } from './languages';

const messages = extractMessages();

test('each language but English has a catalog', () => {
  expect(LANGUAGES.map(({ code }) => code)).toEqual(['en', ...CODES]);
});

test.each(CODES)('%s translates every message and no other: see `npm run words`', (code) => {
  expect([...problemsOf(code, messages, readTranslations(code))]).toEqual([]);
});

test.each([
  [['', ''], 'untranslated'],
  [['{count} días para {name}'], 'needs 2 forms'],
  [['Un día', '{count} días para {name}'], 'needs the placeholders {name}'],
  [['Un día para {name}', 'Días para {name}'], 'needs {count} in its last form'],
  [['Un día para {name}', '{count} días para {name}'], undefined],
])('the check of %j says: %s', (forms, problem) => {
  const text = '{count} day for {name}';
  const message = { text, plural: '{count} days for {name}', area: 'shared' };
  const found = problemsOf('es', new Map([[text, message]]), new Map([[text, { forms }]]));
  expect(found.get(text)).toBe(problem);
});

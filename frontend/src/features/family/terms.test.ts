// One picker serves classes with different calendars.
import { expect, test } from 'vitest';
import { rulesOf } from '@/domain/grading/rules';
import { presentTermName, termChoices, termShown, WHOLE_YEAR } from './terms';

function classWith(names: string[], presentTerm = 0, scores = []) {
  const terms = names.map((name) => ({ name, override: null, carried: null }));
  return { course: { rules: rulesOf({}), terms, override: null, work: [] }, presentTerm, scores };
}

const math = classWith(['Q1', 'Q2', 'Q3', 'Q4'], 1);
const band = classWith(['Fall', 'Spring']);
const club = classWith([]);

test('the choices are the terms that have begun or have a score, and the year', () => {
  expect(termChoices([club, math, band])).toEqual(['Q1', 'Q2', 'Fall', WHOLE_YEAR]);
  expect(termChoices([classWith(['Fall', 'Spring'], 0, [{ term: 1 }])])).toContain('Spring');
  expect(termChoices([club])).toEqual([]);
  expect(presentTermName([club, math, band])).toBe('Q2');
});

test('a class without the chosen term shows its present one', () => {
  const shown = (chosen: string) => [math, band, club].map((each) => termShown(each, chosen));
  expect(shown('')).toEqual([1, 0, null]);
  expect(shown('Q1')).toEqual([0, 0, null]);
  expect(shown('Spring')).toEqual([1, 1, null]);
  expect(shown(WHOLE_YEAR)).toEqual([null, null, null]);
});

test('two terms with one name can each be chosen', () => {
  const twice = classWith(['Term', 'Term'], 1);
  expect(termChoices([twice]).map((name) => termShown(twice, name))).toEqual([0, 1, null]);
});

test('an only term is shown when its grade is not the year’s', () => {
  const art = classWith(['Summer']);
  expect(termShown(art, '')).toBeNull();
  art.course.terms[0].mark = 'incomplete';
  expect(termShown(art, '')).toBe(0);
});

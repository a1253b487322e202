import { expect, test } from 'vitest';
import { averagesOf, classCredits } from './cardCredits';
import { gpaOf } from './gpa';

const C = { credits: 0.5, weight: 0, letter: 'C', mark: null, points: 2, passes: true };
const marked = (mark) => ({ ...C, letter: null, mark, points: null, passes: false });
const course = (name, result, leftOn = null) => ({ name, credits: 0.5, result, leftOn });

function cardOf(...classes) {
  const yearGpa = gpaOf(classes.flatMap(({ result }) => result ?? []));
  return {
    classes,
    yearGpa,
    termGpa: gpaOf([C]),
    terms: [{ name: 'T2' }],
    sections: { gpa: true },
  };
}

test('only earned credits are a bare number', () => {
  const rows = [
    [course('Health', C), '0.5'],
    [course('Health', null), null],
    [course('Art', null), 'In progress'],
    [course('Art', null, '2020-10-01'), null],
    [course('Band', marked('withdrawn'), '2020-10-01'), null],
    [course('Civics', marked('noPass')), '0 of 0.5'],
  ];
  const card = cardOf(...rows.map(([each]) => each));
  expect(card.classes.map((each) => classCredits(each, card))).toEqual(rows.map((row) => row[1]));
});

test('a GPA is the year’s only with every final, and is left out without a figure', () => {
  const names = (...classes) => averagesOf(cardOf(...classes)).map(({ name }) => name);
  const health = course('Health', C);
  const incomplete = course('Art', marked('incomplete'));
  expect(names(health, course('Art', null, '2020-10-01'))).toEqual(['T2 GPA', 'Year GPA']);
  expect(names(health, course('Art', null))).toEqual(['T2 GPA', 'Completed courses GPA']);
  expect(names(health, incomplete)).toEqual(['T2 GPA', 'Completed courses GPA']);
  expect(names(incomplete)).toEqual(['T2 GPA']);
});

import { expect, test } from 'vitest';
import { creditsInWords, daysInWords, ratingsInWords } from './cardWords';
import { addedWeight, courseNote, productInWords, whyLeftOut } from './gpaWords';

test('days in a class say what was missed', () => {
  const days = { recorded: 45, absent: 0, excused: 0, tardy: 0, rate: 100 };
  expect(daysInWords(days)).toBe('Present 45 of 45 days');
  expect(daysInWords({ ...days, absent: 2, excused: 1, tardy: 3 })).toBe(
    'Absent 2 of 45 days (1 excused), tardy 3 times',
  );
});

test('credits that were not earned do not read as earned', () => {
  expect(creditsInWords(0.5, false)).toBe('0.5');
  expect(creditsInWords(0.5, true)).toBe('0 of 0.5');
});

test('a rating says what it rates', () => {
  const term = { grade: null, conduct: null, effort: 'S', isCarried: false };
  expect(ratingsInWords(term, ['conduct', 'effort'])).toEqual(['Effort S']);
  expect(ratingsInWords(term, ['conduct'])).toEqual([]);
});

test('a course’s part in the GPA is exact, and a failing grade gets no weight', () => {
  const course = {
    title: 'Art',
    credits: 0.1,
    weight: 0.5,
    letter: 'B+',
    mark: null,
    points: 3.3,
    passes: true,
  };
  expect(productInWords(course)).toBe('0.1 × 3.3 = 0.33');
  expect(productInWords(course, addedWeight(course))).toBe('0.1 × (3.3 + 0.5) = 0.38');
  expect(courseNote(course)).toBe('weighted +0.5');
  expect(courseNote({ ...course, points: null })).toBe('not in GPA');
  expect(addedWeight({ ...course, points: 0, passes: false })).toBe(0);
  expect(whyLeftOut({ ...course, letter: null, mark: 'pass', points: null })).toBe(
    'Pass has no grade points. It earns 0.1 credits.',
  );
});

// Reading a typed transfer course.
import { expect, test } from 'vitest';
import { DEFAULT_CARD_SETTINGS as USUAL } from '@/domain/reportCards/settings';
import type { TransferCourse } from './api';
import { changeOfPoints, entryOf, readGrade, toEntry, toValues } from './transferForm';

const giving = (letter: string, points: number) => ({
  ...USUAL,
  gradePoints: [{ letter, points }],
});

function saved(differences: Partial<TransferCourse['course']>): TransferCourse {
  const art = { title: 'Art', credits: 1, weight: 0, letter: 'B', mark: null, points: 3 };
  const course = { ...art, passes: true, ...differences };
  return { id: 'art', school: 'Elm', year: 2024, gradeLevel: '9', course };
}

test('a grade is a letter of the school’s, or else a mark', () => {
  expect(readGrade(' b− ', USUAL)).toEqual({ letter: 'B-', mark: null });
  expect(readGrade('p', USUAL)).toEqual({ letter: null, mark: 'pass' });
  expect(readGrade('p', giving('P', 2))).toEqual({ letter: 'P', mark: null });
  expect(readGrade('no pass', USUAL)).toEqual({ letter: null, mark: 'noPass' });
  expect(readGrade('88', USUAL)).toBeNull();
});

test.each([
  {},
  { points: null },
  { points: 0 },
  { letter: null, mark: 'pass', points: null },
] as const)('editing a course with %o sends back what it had', (differences) => {
  const entry = entryOf(saved(differences));
  expect(toEntry(toValues(entry), USUAL)).toEqual(entry);
});

test('she is told when saving again would change what a course is worth', () => {
  expect(changeOfPoints(saved({}), USUAL)).toBeNull();
  expect(changeOfPoints(saved({}), giving('B', 3.5))).toMatch(/was worth 3 .* now worth 3.5/);
  expect(changeOfPoints(saved({}), giving('A', 4))).toMatch(/no longer list B/);
  expect(changeOfPoints(saved({ points: null }), giving('B', 3.5))).toBeNull();
  expect(changeOfPoints(saved({ points: null }), giving('B', 0))).toMatch(/no longer earns/);
});

// Levels as readers get them: on paper, after a move, and added up over a school.
import { expect, it } from 'vitest';
import { keyLines, levelsTable, withoutRepeatedStandards } from './levelLists';
import { SKILL_SCALE } from './scale';
import { acrossClasses, countMeeting } from './schoolLevels';

const YES_OR_NO = {
  levels: [
    { name: 'Not yet', from: 0 },
    { name: 'Met', from: 80 },
  ],
  mastery: 2,
};
const standard = (code, strand = null, scale = SKILL_SCALE) => {
  return { standardId: code, code, name: 'Adds', strand, scale };
};
const result = (...about) => ({ standard: standard(...about), mastery: { value: 2, level: 2 } });

it('names each strand once, and keeps a standard without one from under it', () => {
  const results = [result('A.1', 'Sums'), result('B.1'), result('C.1', 'Sums')];
  expect(levelsTable(results).rows).toEqual([
    [null, 'B.1 Adds', '2.00 Developing'],
    ['Sums', 'A.1 Adds', '2.00 Developing'],
    [null, 'C.1 Adds', '2.00 Developing'],
  ]);
});

it('gives a key for each scale', () => {
  expect(keyLines([result('A.1', 'Sums'), result('B.1', null, YES_OR_NO)])).toEqual([
    'Key for Sums: 1 Beginning, 2 Developing, 3 Proficient, 4 Advanced. Proficient or above meets the standard.',
    'Key for B.1: 1 Not yet, 2 Met. Met meets the standard.',
  ]);
});

it('lists a moved student’s standard only in the section that she went to', () => {
  const classes = withoutRepeatedStandards([
    { standards: [result('A.1')] },
    { endedOn: '2026-10-02', standards: [result('A.1'), result('B.1')] },
    { endedOn: '2025-10-02', archived: true, standards: [result('A.1')] },
  ]);
  const codes = classes.map(({ standards }) => standards.map((each) => each.standard.code));
  expect(codes).toEqual([['A.1'], ['B.1'], ['A.1']]);
});

it('adds up only the classes that share a standard and its scale', () => {
  const totals = acrossClasses([
    { className: '3A', standard: standard('A.1'), levels: [1, 2, 3, 4], withoutLevel: 1 },
    { className: '3B', standard: standard('A.1'), levels: [0, 1, 1, 0], withoutLevel: 2 },
    {
      className: '3C',
      standard: standard('A.1', null, YES_OR_NO),
      levels: [5, 6],
      withoutLevel: 0,
    },
  ]);
  expect(totals).toMatchObject([
    { classNames: ['3A', '3B'], levels: [1, 3, 4, 4], withoutLevel: 3 },
    { classNames: ['3C'], levels: [5, 6] },
  ]);
  expect(totals.map(countMeeting)).toEqual([8, 6]);
});

// Scoring by keys, and what an edit of the rubric would do to the scores that were given.
import { describe, expect, it } from 'vitest';
import { BLANK_GRADE, type Assignment, type Grade } from '../records/records';
import { withKnownCriteria } from './library';
import type { Criterion, Rubric } from './marks';
import { pointsForKey, ratingKeys } from './ratingKeys';
import { rescored } from './rescoring';
import { giveComment, givePoints, type Scored } from './scoring';

function criterion(id: string, ...points: number[]): Criterion {
  const ratings = points.map((each, place) => ({ name: 'ABCDEFGHIJ'.charAt(place), points: each }));
  return { id, title: id, ratings };
}

const rubricOf = (...criteria: Criterion[]): Rubric => ({
  title: 'Lab',
  scoring: 'points',
  criteria,
});
const mark = (criterionId: string, points: number, outOf = 4) => {
  return { criterionId, points, outOf, comment: null };
};

const METHOD = criterion('method', 4, 3, 2, 1);
const DATA = criterion('data', 4, 3, 2, 1);
const LAB = rubricOf(METHOD, DATA);
const FULL = [mark('method', 3), mark('data', 4)];

function scored(grade: Partial<Grade>, retakeId: string | null = null): Scored {
  const assignment = { totalPoints: 40 } as Assignment;
  return { assignment, rubric: LAB, retakeId, grade: { ...BLANK_GRADE, ...grade } };
}

describe('keys', () => {
  it.each([
    { points: [5, 3, 0], keys: [5, 3, 0] },
    { points: [10, 8, 5], keys: [0, 8, 5] },
    { points: [10, 5, 0], keys: [1, 5, 0] },
    { points: [10, 1, 0], keys: [2, 1, 0] },
    { points: [20, 15, 5], keys: [3, 2, 1] },
    { points: [2.5, 1, 0], keys: [2, 1, 0] },
  ])('for $points are $keys', ({ points, keys }) => {
    expect(ratingKeys(criterion('any', ...points))).toEqual(keys);
  });

  it('give points between ratings only where they are the points', () => {
    expect([4, 6].map((key) => pointsForKey(criterion('any', 5, 3, 0), key))).toEqual([4, null]);
    expect([3, 7].map((key) => pointsForKey(criterion('any', 20, 15, 5), key))).toEqual([20, null]);
  });
});

describe('a mark', () => {
  it('leaves a typed score until the rubric is full', () => {
    expect(givePoints(scored({ score: 33 }), METHOD, 3)).toEqual({
      score: 33,
      rubricMarks: [mark('method', 3)],
    });
  });

  it('sets the score and clears Missing when it is the last', () => {
    const work = scored({ mark: 'missing', rubricMarks: [mark('method', 3)] });
    expect(givePoints(work, DATA, 4)).toMatchObject({ score: 35, mark: null, rubricMarks: FULL });
  });

  it('takes the rubric’s score with it when it is cleared, but not a typed one', () => {
    const cleared = (score: number) => givePoints(scored({ score, rubricMarks: FULL }), DATA, null);
    expect([cleared(35).score, cleared(38).score]).toEqual([null, 38]);
  });

  it('that is only a comment leaves the score', () => {
    expect(giveComment(scored({ score: 38, rubricMarks: FULL }), DATA, 'Neat').score).toBe(38);
  });

  it('makes a retake, and leaves the first attempt', () => {
    const changes = givePoints(scored({ score: 20 }, 'again'), METHOD, 3);
    expect(Object.keys(changes)).toEqual(['retakes']);
    expect(changes.retakes).toMatchObject([{ id: 'again', score: null }]);
    expect(givePoints(scored(changes, 'again'), DATA, 4).retakes).toMatchObject([{ score: 35 }]);
    expect(givePoints(scored(changes, 'again'), METHOD, null).retakes).toEqual([]);
  });
});

describe('rescoring', () => {
  const under = (after: Rubric, score: number, rubricMarks = FULL) =>
    rescored({ before: LAB, after, totalPoints: 40 }, { score, rubricMarks });
  const heavier = rubricOf(criterion('method', 12, 6, 3, 0), DATA);

  it('gives the new points of the same rating', () => {
    expect(under(heavier, 35)).toEqual({
      score: 25,
      rubricMarks: [mark('method', 6, 12), mark('data', 4)],
    });
  });

  it('keeps the share of points between ratings', () => {
    expect(under(heavier, 37.5, [mark('method', 3.5), mark('data', 4)]).score).toBe(36.25);
  });

  it('leaves a typed score, and one that a new criterion makes unfinished', () => {
    expect(under(heavier, 38).score).toBe(38);
    expect(under(rubricOf(METHOD, DATA, criterion('new', 4, 1)), 35).score).toBe(35);
  });

  it('leaves out a removed criterion', () => {
    expect(under(rubricOf(METHOD), 35).score).toBe(30);
  });
});

it('an import keeps the ids and standards of the criteria that it replaces', () => {
  const standards = [{ id: 's', name: 'Plans a fair test' }];
  const imported = rubricOf({ ...METHOD, id: 'new', title: 'Method' }, criterion('other', 1));
  expect(withKnownCriteria(imported, rubricOf({ ...METHOD, standards })).criteria).toMatchObject([
    { id: 'method', standards },
    { id: 'other' },
  ]);
});

// Scoring by keys, and what an edit of the rubric would do to the scores that were given.
import { describe, expect, it } from 'vitest';
import { BLANK_GRADE, type Assignment, type Grade } from '../records/records';
import { attemptLabel, namedAttempts, retakeToScore } from './attempts';
import { withKnownCriteria } from './library';
import type { Criterion, Rubric } from './marks';
import { pointsForKey, ratingKeys } from './ratingKeys';
import { rescored } from './rescoring';
import { hasRemovedCriterion, outdatedInWords } from './rubric';
import { giveComment, givePoints, putBack, type Scored } from './scoring';
import { readKey, type TypedNumber } from './typedKeys';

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
    { points: [10, 8, 5], keys: [1, 8, 5] },
    { points: [10, 5, 0], keys: [1, 5, 0] },
    { points: [10, 1, 0], keys: [2, 1, 0] },
    { points: [20, 15, 5], keys: [2, 1, 5] },
    { points: [25, 20, 15], keys: [3, 2, 1] },
    { points: [4, 3.5, 3, 2], keys: [4, 9, 3, 2] },
    { points: [2.5, 1, 0], keys: [2, 1, 0] },
  ])('for $points are $keys', ({ points, keys }) => {
    expect(ratingKeys(criterion('any', ...points))).toEqual(keys);
  });

  it('give points between ratings only where they are the points', () => {
    expect([4, 6].map((key) => pointsForKey(criterion('any', 5, 3, 0), key))).toEqual([4, null]);
    expect([2, 7].map((key) => pointsForKey(criterion('any', 25, 20, 0), key))).toEqual([25, null]);
  });
});

describe('typed points', () => {
  /** Types for a criterion with these ratings, and then one out of 2. A space is a long pause. */
  function type(ratings: number[], keys: string) {
    const criteria = [criterion('data', ...ratings), criterion('end', 2, 1, 0)];
    const given: (number | null)[] = [null, null];
    let typed: TypedNumber | null = null;
    let active = 0;
    let at = 0;
    for (const key of keys) {
      at += key === ' ' ? 3000 : 200;
      if (key === ' ') continue;
      const reading = readKey(typed, criteria[active], key, at);
      typed = reading.typed;
      if (!reading.gives) continue;
      const place = criteria.indexOf(reading.gives.criterion);
      given[place] = reading.gives.points;
      active = reading.gives.points === null ? place : place + 1;
    }
    return given;
  }

  it.each([
    { ratings: [10, 5, 0], keys: '102', given: [10, 2] },
    { ratings: [10, 5, 0], keys: '12', given: [10, 2] },
    { ratings: [10, 5, 0], keys: '1 0', given: [10, 0] },
    { ratings: [10, 5, 0], keys: '01', given: [0, 1] },
    { ratings: [20, 10, 0], keys: '202', given: [20, 2] },
    { ratings: [20, 10, 0], keys: '172', given: [17, 2] },
    { ratings: [20, 10, 0], keys: '12', given: [12, null] },
    { ratings: [50, 45, 40], keys: '451', given: [45, 1] },
    { ratings: [100, 50, 0], keys: '1000', given: [100, 0] },
    { ratings: [4, 2, 0], keys: '3.52', given: [3.5, 2] },
    { ratings: [4, 2, 0], keys: '3.75 .5', given: [3.75, 0.5] },
    { ratings: [4, 2, 0], keys: '4.5', given: [null, null] },
  ])('$keys for $ratings gives $given', ({ ratings, keys, given }) => {
    expect(type(ratings, keys)).toEqual(given);
  });
});

describe('attempts', () => {
  const retake = (id: string, date: string, score: number | null) => {
    return { id, date, score, rubricMarks: [] };
  };
  const DAY = '2020-09-14';

  it.each([
    { grade: { score: 45 }, id: 'new' },
    { grade: { mark: 'missing' as const }, id: 'new' },
    { grade: { score: 45, retakes: [retake('old', '2020-09-12', 30)] }, id: 'new' },
    { grade: { score: 45, retakes: [retake('part', '2020-09-12', null)] }, id: 'part' },
    { grade: { score: 45, retakes: [retake('today', DAY, 30)] }, id: 'today' },
    { grade: {}, id: null },
  ])('a pile of retakes goes on with $id', ({ grade, id }) => {
    expect(retakeToScore(scored(grade).grade, DAY, 'new')).toBe(id);
  });

  it('of one day have different labels', () => {
    const { grade } = scored({ score: 45, retakes: [retake('a', DAY, 30), retake('b', DAY, 30)] });
    expect(namedAttempts(grade).map(attemptLabel)).toEqual([
      'First attempt: 45',
      'Retake 1, Sep 14: 30',
      'Retake 2, Sep 14: 30',
    ]);
  });

  it('get a finished rubric’s points back, and keep new comments', () => {
    const rubricMarks = [{ ...mark('method', 1), comment: 'New' }, mark('data', 1)];
    const now = scored({ score: 10, rubricMarks });
    expect(putBack(now, { score: 35, rubricMarks: FULL })).toMatchObject({
      score: 35,
      rubricMarks: [{ points: 3, comment: 'New' }, { points: 4 }],
    });
    expect(putBack(now, { score: 33, rubricMarks: [] })).toMatchObject({ score: 33, rubricMarks });
  });
});

it('marks from before an edit of the rubric are known', () => {
  expect(outdatedInWords(DATA, mark('data', 0, 10))).toMatch(/^Given 0 of 10 before/);
  expect(outdatedInWords(DATA, mark('data', 0))).toBeNull();
  expect([LAB, rubricOf(DATA)].map((each) => hasRemovedCriterion(each, FULL))).toEqual([
    false,
    true,
  ]);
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

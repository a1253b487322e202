import fc from 'fast-check';
import { v5 } from 'uuid';
import { expect, it } from 'vitest';
import { gradeOf } from '../gradebook/gradebook';
import { classesLeftBy, standingIn } from '../gradebook/past';
import { create, enroll, remove, setGrade, unenroll, update } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { rowsOfClass } from '../records/live';
import { overtakenUndo } from '../records/overtaken';
import { replay } from '../records/replay';
import { addToClass, standardsOfClass } from '../standards/classStandards';
import { assessedStandards, masteryInWords } from '../standards/results';
import { SKILL_SCALE } from '../standards/scale';
import { tagOf } from '../standards/tags';
import { gradesLeftBehind } from './leftBehind';
import { withoutRepeats } from './repeatedRecords';
import { sectionMove } from './sectionMove';

// All of it is made before any move, whose preview takes the present time.
let seconds = 0;
const saved = (records, ...edits) =>
  replay(records, [{ at: new Date(Date.UTC(2020, 0, 1, 0, 0, seconds++)).toISOString(), edits }]);

const terms = [
  { id: 'q1', name: 'Q1', start: '2020-08-24', end: '2020-10-30' },
  { id: 'q2', name: 'Q2', start: '2020-11-02', end: '2120-01-15' },
];
const classes = ['First', 'Second', 'Third'].map((name) =>
  create('class', { name, calendar: { terms, daysOff: [] } }),
);
const [first, second, third] = classes;
const [ana, ben] = ['Ana', 'Ben'].map((name) => create('student', { name }));
const standards = ['A', 'B'].map((code) => {
  return { standardId: v5(code, v5.URL), code, name: code, scale: SKILL_SCALE };
});
const [a, b] = standards;

const work = (inClass, title, dueDate, more = {}) =>
  create('assignment', {
    classId: inClass.id,
    title,
    type: 'quiz',
    totalPoints: 10,
    dueDate,
    standards: [tagOf(a)],
    ...more,
  });
const level = (inClass, value, date = '2020-11-10', { standardId } = a) =>
  create('progressRecord', {
    classId: inClass.id,
    studentId: ana.id,
    skillId: standardId,
    level: String(value),
    date,
  });
const score = ({ id }, value, more = {}) => setGrade(id, ana.id, { score: value, ...more });
const retake = (id, date, value) => ({ id, date, score: value, rubricMarks: [] });
const lock = (...locked) => locked.map(({ id }) => update('class', id, { lockedTerms: ['q1'] }));
const byStandards = ({ id }) => update('class', id, { rules: { byStandards: true } });

const school = saved(
  emptyRecords(),
  ...[...classes, ana, ben, enroll(first.id, ana.id), enroll(first.id, ben.id)],
  ...addToClass(emptyRecords(), first.id, standards),
);

function plan(records, from, to, pairings = {}, locked = []) {
  const pair = { from: records.class[from.id], to: records.class[to.id] };
  return sectionMove(records, ana.id, pair, pairings, locked);
}
const moved = (records, ...rest) => saved(records, ...plan(records, ...rest).edits);
const resultsIn = (records, { id }) => assessedStandards(records, standingIn(records, id, ana.id));
const evidenceIn = (records, inClass) =>
  resultsIn(records, inClass).flatMap(({ evidence }) => evidence.map((each) => each.level));
const recordsIn = (records, { id }) => rowsOfClass(records, 'progressRecord', id);

it('copies her records in their order, with only the standards that she has evidence in', () => {
  const records = saved(school, level(first, 4), level(first, 1), level(first, 2, '2020-11-09'));
  const away = moved(records, first, second);
  expect(evidenceIn(away, second)).toEqual([2, 4, 1]);
  expect(standardsOfClass(away, second.id).map(({ code }) => code)).toEqual(['A']);
  expect(plan(records, first, second).classes[0]).toMatchObject({ levels: [] });
});

it('takes the newer value back, and drops the copy of a record that was deleted since', () => {
  const [kept, mistake] = [level(first, 1), level(first, 2)];
  const away = moved(saved(school, kept, mistake), first, second);
  const copy = recordsIn(away, second).find(({ originId }) => originId === kept.id);
  const back = moved(saved(away, update('progressRecord', copy.id, { level: '3' })), second, first);
  expect(evidenceIn(back, first)).toEqual([3, 2]);
  const again = moved(saved(back, remove('progressRecord', mistake.id)), first, second);
  expect(evidenceIn(again, second)).toEqual([3]);
});

it('undoes it all, and then restores the same copies without a question', () => {
  const records = saved(school, level(first, 3));
  const move = plan(records, first, second);
  const undone = saved(saved(records, ...move.edits), ...move.undo);
  expect([recordsIn(undone, second), standardsOfClass(undone, second.id)]).toEqual([[], []]);

  const again = plan(undone, first, second);
  const there = saved(undone, ...again.edits);
  expect(Object.keys(there.progressRecord)).toHaveLength(2);
  expect(evidenceIn(there, second)).toEqual([3]);
  expect(overtakenUndo(there, again)).toEqual([]);
});

it('scales retakes like the score', () => {
  const own = work(first, 'Quiz', '2020-11-11');
  const theirs = work(second, 'Test', '2020-11-20', { totalPoints: 50 });
  const retakes = [retake('r', '2020-11-12', 9)];
  const records = saved(school, own, theirs, score(own, 5, { retakes }));
  const away = moved(records, first, second, { [own.id]: theirs.id });
  const copied = { score: 25, retakes: [{ id: 'r', score: 45 }] };
  expect(gradeOf(away.grade, theirs.id, ana.id)).toMatchObject(copied);
  expect([evidenceIn(away, second), recordsIn(away, second)]).toEqual([[2, 4], []]);
});

it('brings marks to the same criteria, and keeps them through a section with no rubric', () => {
  const criteria = [{ id: 'c', title: 'Claim', ratings: [], standards: [tagOf(b)] }];
  const rubric = { title: 'Lab', scoring: 'points', criteria };
  const [own, same] = [first, third].map((it) => work(it, 'Lab', '2020-11-11', { rubric }));
  const plain = work(second, 'Lab', '2020-11-11');
  const rubricMarks = [{ criterionId: 'c', points: 3, outOf: 4, comment: 'Clear' }];
  const records = saved(school, own, same, plain, score(own, 10, { rubricMarks }));
  const marksOn = (after, { id }) => gradeOf(after.grade, id, ana.id).rubricMarks;
  expect(marksOn(moved(records, first, third), same)).toEqual(rubricMarks);

  const away = moved(records, first, second);
  expect([marksOn(away, plain), evidenceIn(away, second)]).toEqual([[], [4, 3]]);
  const back = moved(away, second, first);
  expect([marksOn(back, own), evidenceIn(back, first)]).toEqual([rubricMarks, [4, 3]]);
});

it('makes a record of unmatched work, but never of held work', () => {
  const essay = work(first, 'Essay', '2020-11-11');
  const test = work(first, 'Test', '2020-11-12', { held: true });
  const records = saved(school, essay, test, score(essay, 8), score(test, 1));
  expect(plan(records, first, second).classes[0]).toMatchObject({
    evidence: { brought: 1, held: ['Test'] },
    levels: [{ standard: 'A', from: '1.70 Developing', to: '3.00 Proficient' }],
  });
  const away = moved(records, first, second);
  expect(recordsIn(away, second)).toMatchObject([{ title: 'Essay', date: '2020-11-11' }]);
  expect(evidenceIn(moved(away, second, first), first)).toEqual([3, 1]);
});

it('counts a copied score once when its assignment is tagged later', () => {
  const own = work(first, 'Quiz', '2020-11-11');
  const theirs = work(second, 'Quiz', '2020-11-11', { standards: [] });
  const away = moved(saved(school, own, theirs, score(own, 8)), first, second);
  const tagging = update('assignment', theirs.id, { standards: [tagOf(a)] });
  const tagged = saved(away, tagging, ...withoutRepeats(away, [tagging], second.id).edits);
  expect([evidenceIn(away, second), evidenceIn(tagged, second)]).toEqual([[3], [3]]);
});

it('changes no record in a locked term, which the server would refuse', () => {
  const away = moved(saved(school, level(first, 1, '2020-09-01')), first, second);
  const edit = update('progressRecord', recordsIn(away, second)[0].id, { level: '4' });
  const { edits, classes } = plan(saved(away, edit, ...lock(first)), second, first);
  expect(edits.filter(({ kind }) => kind === 'progressRecord')).toEqual([]);
  expect(classes[0].levels).toMatchObject([{ from: '4.00 Advanced', to: '1.00 Beginning' }]);
});

it('moves her without the records when the subscription lacks them, and says so', () => {
  const move = plan(saved(school, level(first, 3)), first, second, {}, ['progressMonitoring']);
  expect(move.edits.map(({ kind }) => kind)).not.toContain('progressRecord');
  expect(move.classes[0]).toMatchObject({ evidence: { unpaid: 1 }, levels: [{ standard: 'A' }] });
});

it('notices the evidence that the school’s move left in a class with no scores', () => {
  const started = update('enrollment', enroll(first.id, ana.id).id, { startedOn: '2020-08-24' });
  const joined = { ...enroll(second.id, ana.id).set, startedOn: '2100-01-01' };
  const office = [
    started,
    unenroll(first.id, ana.id),
    { ...enroll(second.id, ana.id), set: joined },
  ];
  const arrived = saved(school, level(first, 2), ...office, level(second, 4, '2020-11-20'));
  expect(classesLeftBy(arrived, ana.id)).toHaveLength(1);
  const { edits, undo } = plan(arrived, first, second);
  const brought = saved(arrived, ...edits);
  expect(evidenceIn(brought, second)).toEqual([2, 4]);
  const stages = [arrived, brought, saved(brought, ...undo)];
  expect(stages.map((each) => gradesLeftBehind(each).length)).toEqual([1, 0, 1]);
});

it('carries no percentage to or from a class that is graded by standards', () => {
  const fall = work(first, 'Fall', '2020-09-11');
  const finals = [{ term: 'q1', percent: 95, comment: null }];
  const override = update('enrollment', enroll(first.id, ana.id).id, { finals });
  const records = saved(school, fall, score(fall, 8), override, byStandards(second));
  const away = moved(records, first, second);
  expect(standingIn(away, second.id, ana.id).enrollment.finals).toEqual([]);
  expect(evidenceIn(away, second)).toEqual([3]);

  const later = work(second, 'Later', '2020-09-12');
  const back = moved(saved(away, later, score(later, 10)), second, first);
  expect(standingIn(back, first.id, ana.id).enrollment.finals).toEqual(finals);
  expect(evidenceIn(back, first)).toEqual([3, 4]);
});

it('keeps marks before a test of their day', () => {
  const marks = [1, 2, 3, 4].map((value) => level(first, value, `2020-11-1${value}`));
  const [own, theirs] = [first, second].map((it) => work(it, 'Test', '2020-11-14'));
  const records = saved(school, ...marks, own, theirs, score(own, 1));
  expect(evidenceIn(moved(records, first, second), second)).toEqual([1, 2, 3, 4, 1]);
  expect(plan(records, first, second).classes[0].levels).toEqual([]);
});

it('names the work that takes another place, and has it in its old one when she returns', () => {
  const own = work(first, 'Test', '2020-11-20');
  const early = work(second, 'Test', '2020-11-05');
  const older = work(third, 'Test', '2020-11-20');
  const records = saved(school, older, level(first, 4, '2020-11-20'), own, early, score(own, 1));
  expect([second, third].map((to) => plan(records, first, to).classes[0].reordered)).toEqual([
    { byDueDate: [{ title: 'Test', from: '2020-11-20', to: '2020-11-05' }], withinDay: [] },
    { byDueDate: [], withinDay: ['Test'] },
  ]);
  expect(evidenceIn(moved(moved(records, first, second), second, first), first)).toEqual([4, 1]);
});

it('brings only the retake of Missing work, once', () => {
  const own = work(first, 'Quiz', '2020-11-11');
  const theirs = work(third, 'Quiz', '2020-11-11');
  const retakes = [retake('r', '2020-11-12', 9)];
  const records = saved(school, own, theirs, score(own, null, { mark: 'missing', retakes }));
  const away = moved(records, first, second);
  const back = moved(away, second, first);
  const onward = moved(back, first, third);
  const seen = [evidenceIn(away, second), evidenceIn(back, first), evidenceIn(onward, third)];
  expect(seen).toEqual([[4], [4], [4]]);
});

const [quiz, theirQuiz] = [first, second].map((it) => work(it, 'Quiz', '2020-11-11'));
const essay = work(first, 'Essay', '2020-11-12');
const scored = saved(school, quiz, theirQuiz, essay, score(quiz, 8), score(essay, 10));
const returned = moved(moved(scored, first, second), second, first);
const removal = remove('classStandard', standardsOfClass(returned, first.id)[0].id);

it.each([
  ['removing the standard', removal],
  ['untagging a score that came back', update('assignment', quiz.id, { standards: [] })],
  ['clearing it', score(quiz, null)],
  ['untagging work that the other class lacks', update('assignment', essay.id, { standards: [] })],
  ['clearing that', score(essay, null)],
  ['deleting that', remove('assignment', essay.id)],
])('nothing is left behind after moving back and %s', (_, edit) => {
  expect(gradesLeftBehind(saved(returned, edit))).toEqual([]);
});

it('brings no standard out of the trash of the class that she is in', () => {
  const later = level(second, 1);
  const records = saved(returned, later, removal);
  const { edits, classes } = plan(records, second, first);
  expect(gradesLeftBehind(records)).toEqual([]);
  expect(edits.filter(({ kind }) => kind !== 'enrollment')).toEqual([]);
  expect(classes[0]).toMatchObject({ levels: [], evidence: { removed: ['A'] } });
});

it('compares what bringing gives with the level that she has now', () => {
  const records = saved(returned, level(first, 1, '2020-11-20'));
  expect(plan(records, second, first).classes[0].levels).toEqual([]);
  const more = saved(records, level(second, 4, '2020-11-21'));
  const [{ from }] = plan(more, second, first).classes[0].levels;
  expect(from).toBe(masteryInWords(resultsIn(more, first)[0]));
});

it('leaves every level as it was, through any moves and back', () => {
  const copy = fc.constantFrom('none', 'linked', 'typed', 'untagged');
  const piece = fc.record({
    standard: fc.constantFrom(a, b),
    scores: fc.array(fc.nat(10), { maxLength: 3 }),
    levels: fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 2 }),
    copies: fc.tuple(copy, copy),
    day: fc.constantFrom('2020-09-10', '2020-11-10', '2020-11-11'),
    isDueLater: fc.boolean(),
  });
  const some = fc.subarray(classes);
  const route = fc.array(fc.constantFrom(...classes), { minLength: 1, maxLength: 4 });

  // Work, retakes and records share three days, so the order within a day matters.
  function editsOf({ standard, scores, levels, copies, day, isDueLater }, place) {
    const tagged = { standards: [tagOf(standard)] };
    const own = work(first, `Work ${place}`, day, tagged);
    const others = [second, third].flatMap((inClass, index) => {
      const kind = copies[index];
      const more = { linked: { ...tagged, originId: own.id }, typed: tagged }[kind];
      const due = isDueLater ? `${day.slice(0, 8)}20` : day;
      return kind === 'none' ? [] : work(inClass, own.set.title, due, more ?? { standards: [] });
    });
    const retakes = scores.slice(1).map((value, index) => retake(`r${index}`, day, value));
    const recorded = levels.map((value) => level(first, value, day, standard));
    return [own, ...others, score(own, scores[0] ?? null, { retakes }), ...recorded];
  }
  const levelsIn = (records, inClass) =>
    resultsIn(records, inClass).map((result) => [masteryInWords(result), result.evidence.length]);

  const pieces = fc.array(piece, { minLength: 2, maxLength: 6 });
  const property = fc.property(pieces, some, some, route, (all, locked, unmarked, stops) => {
    const settings = [...lock(...locked), ...unmarked.map(byStandards)];
    let records = saved(school, ...all.flatMap(editsOf), ...settings);
    const wanted = levelsIn(records, first);
    let from = first;
    for (const to of [...stops, first]) {
      if (to === from) continue;
      const move = plan(records, from, to);
      records = saved(records, ...move.edits);
      expect(levelsIn(records, to)).toEqual(wanted);
      from = to;
    }
  });
  fc.assert(property, { seed: 23, numRuns: 50 });
});

// Recording a class's levels, and what follows from them: groups, coverage and Student Progress.
import { expect, test } from 'vitest';
import { standingsIn } from '../gradebook/gradebook';
import { movedGrades } from '../gradebook/linked/changes';
import { formatPercent } from '../grading/percent';
import { rulesOf } from '../grading/rules';
import { create, enroll, setGrade, update, type Edit } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { live } from '../records/live';
import type { Records } from '../records/records';
import { replay } from '../records/replay';
import { BUILT_IN_SKILLS } from '../skills/builtInSkills';
import {
  findProgress,
  observationsOf,
  proficientShare,
  progressFigures,
} from '../skills/skillProgress';
import { classLevels, resultsIn } from './classLevels';
import { addToClass, skillAsStandard } from './classStandards';
import { COVERAGE_STATES, coverageOf } from './coverage';
import { changedLevels, countInClass, earlierRecords } from './earlierRecords';
import { groupingsOf, groupsOf, withGroups } from './groups';
import { heldNote, levelsTable } from './levelsTable';
import { clearMark, moveMarks, setMark } from './marking';
import { freeOccasion, occasionAfterSwitch, replacedWords } from './occasions';
import { SKILL_SCALE } from './scale';
import { tagOf } from './tags';
import { wordedTags } from './wordedTags';
import { workingOf } from './working';

const MATH = '00000000-0000-4000-8000-0000000000aa';
const DAY = '2020-03-02';
const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];
const [THINKING, SOLVING] = BUILT_IN_SKILLS.map(skillAsStandard);
const TICKET = { classId: MATH, standardId: THINKING.standardId, date: DAY, title: 'Exit ticket' };

const after = (records: Records, edits: Edit[]) =>
  replay(records, [{ at: `${DAY}T10:00:00.000Z`, edits }]);
const mark = (records: Records, name: string, level: number, occasion = TICKET) =>
  after(records, setMark(records, occasion, name, { level }).edits);
const marks = (records: Records) =>
  live(records, 'progressRecord')
    .map(({ level }) => level)
    .sort();
const levelsIn = (records: Records) => classLevels(records, MATH, standingsIn(records, MATH));
const lesson = (id: string, date: string, standards = []) =>
  create('lesson', { classId: MATH, title: id, date, activities: [], standards }, id);

const START = after(emptyRecords(), [
  create('class', { name: 'Math' }, MATH),
  ...NAMES.flatMap((name) => [create('student', { name }, name), enroll(MATH, name)]),
  ...addToClass(emptyRecords(), MATH, [THINKING, SOLVING]),
]);

test('marking again corrects the record, also on a device that has not seen it', () => {
  const first = mark(START, 'Ana', 2);
  const sameTitle = { ...TICKET, title: ' exit  TICKET' };
  expect(marks(mark(first, 'Ana', 3, sameTitle))).toEqual(['3']);
  expect(marks(after(first, setMark(START, sameTitle, 'Ana', { level: 4 }).edits))).toEqual(['4']);
  expect(setMark(first, TICKET, 'Ana', { level: 2 }).edits).toEqual([]);
  expect(marks(mark(first, 'Ana', 3, { ...TICKET, title: 'Quiz' }))).toEqual(['2', '3']);
});

test('a cleared mark can be given again, and one that was moved is not overwritten', () => {
  const first = mark(START, 'Ana', 2);
  const cleared = after(first, clearMark(first, TICKET, 'Ana').edits);
  expect([marks(cleared), marks(mark(cleared, 'Ana', 1))]).toEqual([[], ['1']]);

  const quiz = { ...TICKET, title: 'Quiz' };
  const moved = after(first, moveMarks(first, TICKET, quiz).edits);
  expect(marks(mark(moved, 'Ana', 4))).toEqual(['2', '4']);
  expect(marks(mark(moved, 'Ana', 4, quiz))).toEqual(['4']);
});

test('a correction keeps the earlier note, and Undo restores both', () => {
  const first = after(START, setMark(START, TICKET, 'Ana', { level: 2, note: 'Rushed' }).edits);
  const { edits, undo } = setMark(first, TICKET, 'Ana', { level: 3, note: 'Asked again' });
  const stored = (records: Records) => live(records, 'progressRecord')[0];
  expect(stored(after(first, edits))).toMatchObject({ level: '3', notes: 'Rushed\nAsked again' });
  expect(stored(after(first, [...edits, ...undo]))).toMatchObject({ level: '2', notes: 'Rushed' });
});

test('a mark works out only its own cell again', () => {
  const before = levelsIn(START).students;
  const [ana, ben] = levelsIn(mark(START, 'Ana', 2)).students;
  expect(ana.results[0].mastery).toEqual({ value: 2, level: 2 });
  expect(ana.results[1]).toBe(before[0].results[1]);
  expect(ben).toBe(before[1]);
});

test('groups go from the neediest up, and a lesson holds no names', () => {
  const marked = [1, 1, 1, 1, 4].reduce(
    (all, level, place) => mark(all, NAMES[place], level),
    START,
  );
  const groups = groupsOf(resultsIn(levelsIn(marked), THINKING.standardId), SKILL_SCALE, 3, DAY);
  expect(
    groups.map(({ name, members }) => [name, members.map((it) => it.standing.student.name).join()]),
  ).toEqual([
    ['Beginning, group 1', 'Ana,Ben'],
    ['Beginning, group 2', 'Cy,Di'],
    ['No evidence yet', 'Flo'],
    ['Mastered', 'Ed'],
  ]);

  const grouped = (records: Records, size: number) =>
    after(records, withGroups(records.lesson.one, THINKING, size).edits);
  const { one } = grouped(grouped(after(marked, [lesson('one', DAY)]), 3), 4).lesson;
  expect(groupingsOf(one)).toEqual([{ standardId: THINKING.standardId, size: 4 }]);
  expect(one.standards).toEqual([tagOf(THINKING)]);
  expect(JSON.stringify(one)).not.toMatch(/Ana|Ben|Flo/);
});

test('a lesson is taught on its own day, and planned before it', () => {
  const records = after(mark(START, 'Ana', 2), [lesson('one', DAY, [tagOf(SOLVING)])]);
  const standards = [THINKING, SOLVING, { ...SOLVING, standardId: 'other' }];
  const statesOn = (day: string) =>
    coverageOf(records, { classId: MATH, levels: levelsIn(records) }, standards, day).map((each) =>
      COVERAGE_STATES.filter(({ holds }) => holds(each)).map(({ id }) => id),
    );
  expect(statesOn(DAY)).toEqual([['assessed'], ['taught', 'unassessed'], ['untouched']]);
  expect(statesOn('2020-03-01')[1]).toEqual(['planned']);
});

test('her own record counts in the class only when she says so, and in progress only once', () => {
  const own = {
    studentId: 'Ana',
    skillId: THINKING.standardId,
    level: 'Beginning',
    date: '2020-03-01',
  };
  const records = after(mark(START, 'Ana', 4), [create('progressRecord', own)]);
  expect(formatPercent(findProgress(records, 'Ana').percent)).toBe('100%');

  const levels = levelsIn(records);
  const edits = countInClass(earlierRecords(records, records.class[MATH], levels), MATH);
  expect(changedLevels(records, MATH, levels, edits)).toEqual([
    'Ana, Critical Thinking: 4.00 Advanced → 2.95 Proficient',
  ]);
});

test('in progress, a level counts as its share of its own scale', () => {
  const scale = {
    mastery: 4,
    levels: [0, 20, 40, 60, 80].map((from) => ({ name: `L${from}`, from })),
  };
  const records = after(START, [
    update('classStandard', levelsIn(START).standards[0].id, { scale }),
  ]);
  expect(formatPercent(findProgress(mark(records, 'Ana', 2), 'Ana').percent)).toBe('40%');
});

test.each([
  ['decaying', 'Then a 4 moves the figure from 2.53 to 3.48.'],
  ['weighted', 'With the newest, a 4, the figure is 3.30.'],
  ['mean', '(1 + 2 + 3 + 4) ÷ 4 = 2.50.'],
  ['times', '(3 + 4) ÷ 2 = 3.50.'],
])('the working of %s ends in the figure', (method, step) => {
  expect(workingOf({ method, weight: 65, times: 2 }, [1, 2, 3, 4], SKILL_SCALE).at(-2)).toBe(step);
});

test('a level typed in the grid adds a piece, and takes no earlier title', () => {
  const type = (records: Records, level: number) =>
    mark(records, 'Ana', level, freeOccasion(records, TICKET, 'Ana'));
  const records = type(type(mark(START, 'Ana', 4), 1), 2);
  const pieces = live(records, 'progressRecord').map(({ level, title }) => `${level} ${title}`);
  expect(pieces.sort()).toEqual(['1 null', '2 Check 2', '4 Exit ticket']);
});

test('a title goes to another standard only while it has no marks', () => {
  const titleAfter = (records: Records) =>
    occasionAfterSwitch(records, TICKET, SOLVING.standardId).title;
  expect([START, mark(START, 'Ana', 4)].map(titleAfter)).toEqual(['Exit ticket', '']);
});

test.each([
  [{ was: 4, now: 1 }, 'Ana: now 1, was 4'],
  [{ was: 4, now: null }, 'Ana: mark cleared, was 4'],
  [{ was: 4, now: 1, given: 2 }, 'Ana: now 1, was 4'],
  [{ was: 4, now: 1, given: 4 }, null],
  [{ was: null, now: 1 }, null],
])('only her own mark of this sitting is replaced without a word: %o', (change, words) => {
  expect(replacedWords('Ana', change)).toBe(words);
});

const BY_STANDARDS = update('class', MATH, {
  rules: { ...rulesOf(START.class[MATH]), byStandards: true },
});

test('a class that is graded by standards alone adds to no percentage or ranking', () => {
  const listed = [findProgress(after(mark(START, 'Ana', 4), [BY_STANDARDS]), 'Ana')];
  const figures = { average: null, recorded: 0, topPerformers: 0, mastered: 1 };
  expect(progressFigures(listed)).toEqual(figures);
  expect(proficientShare(observationsOf(listed), THINKING.standardId)).toBeNull();
});

test('going from no grade to standards alone changes no grade', () => {
  expect(movedGrades(START, [BY_STANDARDS], START.class[MATH])).toEqual([]);
});

test('a tag reads as the class’s copy does', () => {
  const records = after(START, [
    update('classStandard', levelsIn(START).standards[0].id, { code: 'NEW' }),
  ]);
  const tags = [THINKING.standardId, 'unknown'].map((id) => ({ id, code: 'OLD', name: 'Old' }));
  expect(wordedTags(records, tags, MATH).map(({ code }) => code)).toEqual(['NEW', 'OLD']);
});

const QUIZ_ID = '00000000-0000-4000-8000-0000000000bb';
const QUIZ = { classId: MATH, title: 'Quiz', dueDate: DAY, totalPoints: 10, type: 'quiz' };
const SCORED = after(START, [
  create('assignment', { ...QUIZ, standards: [tagOf(THINKING)] }, QUIZ_ID),
  setGrade(QUIZ_ID, 'Ana', { score: 10 }),
]);

test('the levels’ file says when they count held work', () => {
  const held = levelsIn(after(SCORED, [update('assignment', QUIZ_ID, { held: true })]));
  expect(heldNote(levelsIn(SCORED))).toBeNull();
  expect(levelsTable(held).rows.at(-1)[0]).toMatch(/count held work \(Quiz\)/);
});

import { expect, it } from 'vitest';
import { subjectClasses } from '../classes/sections';
import { withRosterEffects } from '../classes/sharedRoster';
import { evidenceFor } from '../goals/observations';
import { termGrade } from '../gradebook/course';
import { gradeOf, selectStandings } from '../gradebook/gradebook';
import { standingLabel, standingsOfStudent } from '../gradebook/past';
import { asFamilySees } from '../gradebook/standing';
import { create, enroll, gradeId, setGrade, unenroll, update } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { replay } from '../records/replay';
import { progressReport } from '../skills/progressReport';
import { findProgress } from '../skills/skillProgress';
import { PACKET_TABLES } from '../specialEducation/meetingPacket';
import { ownRecord } from '../specialEducation/ownRecord';
import { setHeld } from './holding';
import { repeatedWork } from './movedScores';
import { sectionMove } from './sectionMove';

const saved = (records, ...edits) =>
  replay(records, [{ at: new Date().toISOString(), edits: withRosterEffects(records, edits) }]);

const terms = [
  { id: 'q1', name: 'Q1', start: '2020-08-24', end: '2020-10-30' },
  { id: 'q2', name: 'Q2', start: '2020-11-02', end: '2120-01-15' },
];
const [first, second] = ['First', 'Second'].map((name) =>
  create('class', { name, calendar: { terms, daysOff: [] } }),
);
const ana = create('student', { name: 'Ana' });
const work = (inClass, title, dueDate, more = {}) =>
  create('assignment', {
    classId: inClass.id,
    title,
    type: 'quiz',
    totalPoints: 10,
    dueDate,
    ...more,
  });
const both = (title, dueDate) => [first, second].map((each) => work(each, title, dueDate));
const [fall, theirFall] = both('Fall quiz', '2020-09-11');
const [quiz, theirQuiz] = both('Quiz', '2020-11-11');
const score = ({ id }, value) => setGrade(id, ana.id, { score: value });
const scoreIn = (records, { id }) => gradeOf(records.grade, id, ana.id).score;
const lock = (...classes) => classes.map(({ id }) => update('class', id, { lockedTerms: ['q1'] }));
const finalsIn = ({ id }, ...finals) => update('enrollment', enroll(id, ana.id).id, { finals });

const school = saved(
  emptyRecords(),
  ...[first, second, ana, fall, theirFall, quiz, theirQuiz],
  enroll(first.id, ana.id),
  score(fall, 9),
  score(quiz, 7),
);

function plan(records, from, to, pairings) {
  const pair = { from: records.class[from.id], to: records.class[to.id] };
  return sectionMove(records, ana.id, pair, pairings);
}
const moved = (records, ...rest) => saved(records, ...plan(records, ...rest).edits);
const grades = (records) =>
  selectStandings(records).map((it) => `${it.class.name} ${it.shown.label}`);

it('matches typed assignments by title and total, and shows the grade before and after', () => {
  const [{ before, after }] = plan(school, first, second).classes;
  expect([before.shown.label, after.shown.label]).toEqual(['80% B', '80% B']);
  expect(grades(moved(school, first, second))).toEqual(['Second 80% B']);
});

it('notes where she went on the class that she left, until Undo or her return', () => {
  const destinations = (records) =>
    [first, second].map(({ id }) => records.enrollment[enroll(id, ana.id).id].movedTo ?? null);
  const away = moved(school, first, second);
  expect(destinations(away)).toEqual([second.id, null]);
  expect(destinations(saved(away, ...plan(school, first, second).undo))).toEqual([null, null]);
  expect(destinations(moved(away, second, first))).toEqual([null, first.id]);
  const byOffice = saved(school, unenroll(first.id, ana.id), enroll(second.id, ana.id));
  expect(destinations(moved(byOffice, first, second))).toEqual([second.id, null]);
});

it('pairs assignments of one title by their day, and then in order', () => {
  const [own, theirs] = [work(first, 'quiz ', '2020-11-20'), work(second, 'Quiz', '2020-11-09')];
  const after = moved(saved(school, own, theirs, score(own, 3)), first, second);
  expect([scoreIn(after, theirQuiz), scoreIn(after, theirs)]).toEqual([7, 3]);
});

it('leaves an unmatched score readable, or scales it onto the work that the teacher picks', () => {
  const essay = work(first, 'Essay', '2020-11-12');
  const paper = work(second, 'Paper', '2020-11-13', { totalPoints: 50 });
  const records = saved(school, essay, paper, score(essay, 5));
  const [, past] = standingsOfStudent(moved(records, first, second), ana.id);
  expect(standingLabel(past)).toMatch(/^First \(left /);
  expect(past.results.at(-1).grade.score).toBe(5);
  expect(scoreIn(moved(records, first, second, { [essay.id]: paper.id }), paper)).toBe(25);
});

it('remembers a pair that the teacher made, for the way back', () => {
  const [essay, paper] = [work(first, 'Essay', '2020-11-12'), work(second, 'Paper', '2020-11-13')];
  const away = moved(saved(school, essay, paper, score(essay, 9)), first, second, {
    [essay.id]: paper.id,
  });
  expect(scoreIn(moved(saved(away, score(paper, 4)), second, first), essay)).toBe(4);
});

it('says which terms’ finals have nowhere to go', () => {
  const final = { term: 'q2', percent: 95, comment: null };
  const records = saved(
    school,
    finalsIn(first, final),
    update('class', second.id, { calendar: null }),
  );
  expect(plan(records, first, second).classes[0].staying).toEqual(['Q2']);
});

function listedIn(records) {
  const request = { studentId: ana.id, period: 'year', date: '2020-12-31', comments: '' };
  const standings = standingsOfStudent(records, ana.id);
  const { grades, range } = progressReport(
    records,
    request,
    findProgress(records, ana.id),
    standings,
  );
  const parts = ownRecord(records, ana.id, '');
  const tables = PACKET_TABLES.Grades({ records, parts, studentId: ana.id, range });
  expect(tables.flatMap(({ rows }) => rows)).toHaveLength(grades.length);
  return grades.map(({ className }) => className.split(' ')[0]);
}

it('lists a moved score once on a progress report and in a packet, also after moving back', () => {
  const away = moved(school, first, second);
  const back = moved(away, second, first);
  expect(listedIn(away)).toEqual(['Second', 'Second']);
  expect(listedIn(back)).toEqual(['First', 'First']);
  const gone = { ...saved(back, unenroll(first.id, ana.id)), sharedSpaces: [ana.id] };
  expect(listedIn(gone)).toEqual(['First', 'First']);
});

it('lists the scores of a class that she left, though another has work of the same name', () => {
  const other = [enroll(second.id, ana.id), score(theirQuiz, 7), unenroll(first.id, ana.id)];
  expect(listedIn(saved(school, ...other)).sort()).toEqual(['First', 'First', 'Second']);
});

it('still lists a score that could not come back, once she has left both classes', () => {
  const held = update('assignment', theirQuiz.id, { held: true });
  const away = saved(moved(saved(school, held), first, second), score(theirQuiz, 5));
  const back = moved(away, second, first);
  const gone = saved(back, unenroll(first.id, ana.id));
  const classes = standingsOfStudent({ ...gone, sharedSpaces: [ana.id] }, ana.id).map(
    ({ enrollment, course }) => ({ ...enrollment, work: course.work }),
  );
  expect(repeatedWork(classes).has(quiz.id)).toBe(false);
});

it('puts no held score on released work', () => {
  const records = saved(school, update('assignment', quiz.id, { held: true }));
  expect(scoreIn(moved(records, first, second), theirQuiz)).toBeNull();
});

it.each([null, [30, 70]])('carries a locked term whole, with the weights %j', (termWeights) => {
  const rules = [first, second].map(({ id }) => update('class', id, { rules: { termWeights } }));
  const comment = { term: 'q1', percent: null, comment: 'Kind' };
  const records = saved(school, ...rules, finalsIn(first, comment), ...lock(first, second));
  const { edits } = plan(records, first, second);
  expect(edits.map(({ id }) => id)).not.toContain(gradeId(theirFall.id, ana.id));

  const [[before], [after]] = [records, saved(records, ...edits)].map((it) => selectStandings(it));
  expect(after.current).toEqual(before.current);
  expect(termGrade(after.course, 0).valueOf()).toBe(90);
  expect(after.enrollment.finals).toMatchObject([{ ...comment, carried: { className: 'First' } }]);
});

it('carries overrides', () => {
  const records = saved(school, finalsIn(first, { term: null, percent: 95, comment: null }));
  expect(grades(moved(records, first, second))).toEqual(['Second 95% A']);
});

it('brings the newer scores back, also those of a term that was locked meanwhile', () => {
  const away = saved(moved(school, first, second), score(theirFall, 5), score(theirQuiz, 6));
  expect(grades(moved(away, second, first))).toEqual(['First 55% F']);
  expect(grades(moved(saved(away, ...lock(first, second)), second, first))).toEqual([
    'First 55% F',
  ]);
});

it('goes back to the class’s own locked term', () => {
  const away = moved(saved(school, ...lock(first, second)), first, second);
  const [back] = selectStandings(moved(away, second, first));
  expect([back.shown.label, back.enrollment.finals]).toEqual(['80% B', []]);
});

it('undoes as one step, to what was there', () => {
  const away = saved(moved(school, first, second), score(theirQuiz, 1));
  const { edits, undo } = plan(away, second, first);
  const undone = saved(saved(away, ...edits), ...undo);
  expect(undone.grade).toEqual(away.grade);
  expect(grades(undone)).toEqual(['Second 50% F']);
});

it('fills only the blanks of a student whom the school has moved', () => {
  const arrived = saved(
    school,
    unenroll(first.id, ana.id),
    enroll(second.id, ana.id),
    score(theirQuiz, 2),
  );
  const brought = moved(arrived, first, second);
  expect([scoreIn(brought, theirFall), scoreIn(brought, theirQuiz)]).toEqual([9, 2]);
});

it('moves each subject to its like', () => {
  const withSubjects = (records, { id, set }) =>
    saved(
      records,
      ...subjectClasses(records, records.class[id], [`${set.name} Art`, `${set.name} Math`]),
    );
  const shared = [first, second].reduce(withSubjects, school);
  const sheets = ['First Math', 'Second Art', 'Second Math'].map((name) =>
    work(
      Object.values(shared.class).find((each) => each.name === name),
      'Sheet',
      '2020-11-11',
    ),
  );
  expect(grades(moved(saved(shared, ...sheets, score(sheets[0], 10)), first, second))).toEqual([
    'Second 80% B',
    'Second Art N/A',
    'Second Math 100% A',
  ]);
});

const measure = { id: 'measure', unit: '%' };
const iep = create('plan', { studentId: ana.id, goals: [] });
const link = ({ id }) =>
  create('observation', {
    studentId: ana.id,
    planId: iep.id,
    measureId: measure.id,
    assignmentId: id,
  });
const points = (records) => evidenceFor(records, iep.id, measure).points.map(({ value }) => value);

it('a goal’s linked scores follow her, count once, and come back with Undo', () => {
  const [coming, theirComing] = both('Test', '2020-12-01');
  const onlyHere = work(first, 'Probe', '2020-11-20');
  const added = [coming, theirComing, onlyHere, score(onlyHere, 5)];
  const linked = saved(school, ...added, iep, ...[quiz, onlyHere, coming].map(link));
  const move = plan(linked, first, second);
  const there = saved(linked, ...move.edits);
  expect([points(linked), points(there)]).toEqual([
    [70, 50],
    [70, 50],
  ]);
  expect(saved(there, ...move.undo).observation).toEqual(linked.observation);

  const later = saved(there, link(theirQuiz), score(theirQuiz, 8), score(theirComing, 10));
  expect(points(later)).toEqual([80, 50, 100]);
  expect(points(moved(later, second, first))).toEqual([80, 50, 100]);
});

it('a linked score does not wait for the new section’s later due date', () => {
  const later = update('assignment', theirQuiz.id, { dueDate: '2100-01-08' });
  expect(points(moved(saved(school, later, iep, link(quiz)), first, second))).toEqual([70]);
});

it('does not revive, on the way back, a score that was cleared meanwhile', () => {
  const away = saved(moved(school, first, second), score(theirQuiz, null));
  expect(scoreIn(moved(away, second, first), quiz)).toBeNull();
});

it('names a locked term’s grade that gives way to the new class’s own', () => {
  const arrived = [unenroll(first.id, ana.id), enroll(second.id, ana.id), score(theirFall, 2)];
  const [{ outdone }] = plan(saved(school, ...arrived, ...lock(first)), first, second).classes;
  expect(outdone).toEqual([{ name: 'Q1', label: '90% A' }]);
});

it('hides only the held work of a carried term from the family, until it is released', () => {
  const [test, essay] = ['Test', 'Essay'].map((title) =>
    work(first, title, '2020-10-01', { held: true }),
  );
  const familyGrade = (records) =>
    asFamilySees(selectStandings(records)[0], '2021-01-01').shown.label;
  const released = (records, { id }) =>
    saved(records, ...setHeld(records, records.assignment[id], false).edits);

  const before = saved(school, test, essay, score(test, 2), score(essay, 6));
  const away = moved(before, first, second);
  const stages = [before, away, released(away, test), released(released(away, test), essay)];
  expect(stages.map(familyGrade)).toEqual(['80% B', '80% B', '60% D', '60% D']);
  expect(selectStandings(stages[3])[0].course.terms[0].carried.held).toBe(false);

  const heldAgain = setHeld(stages[3], stages[3].assignment[test.id], true);
  expect(familyGrade(saved(stages[3], ...heldAgain.edits))).toBe('73% C');
});

it('counts a carried term in a report’s period only if all of it lies there', () => {
  const away = moved(saved(school, ...lock(first, second)), first, second);
  const gradeFor = (period) => {
    const request = { studentId: ana.id, period, date: '2020-12-31', comments: '' };
    const standings = standingsOfStudent(away, ana.id);
    return progressReport(away, request, findProgress(away, ana.id), standings).classes[0].inPeriod
      .label;
  };
  expect([gradeFor('quarter'), gradeFor('semester')]).toEqual(['70% C', '80% B']);
});

it('offers no score that already counts in a carried term', () => {
  const away = moved(saved(school, ...lock(first, second)), first, second);
  const unlocked = saved(away, update('class', first.id, { lockedTerms: [] }));
  expect(plan(unlocked, first, second).classes[0]).toMatchObject({ scores: [], outdone: [] });
});

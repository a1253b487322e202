// Tags and rubrics go wherever their assignment, lesson or goal goes.
import { v5 } from 'uuid';
import { expect, it } from 'vitest';
import { copyToNextYear, nextYearsId } from '../classes/nextYear';
import { settingsCopies } from '../classes/settingsCopies';
import { goalStandardsOf, standardsOfGoal } from '../goals/goalStandards';
import { goalsOf, withMeasure } from '../goals/measures';
import { assignmentChanges, hasFilledRubrics, scoresOf } from '../gradebook/linked/changes';
import { spreadTo } from '../gradebook/linked/spread';
import { create, enroll, remove, setGrade, update } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { rowsOfClass } from '../records/live';
import { replay } from '../records/replay';
import { selectTrash } from '../records/trash';
import { sampleRemoval } from '../sample/sampleRemoval';
import { copyLessons, homeworkAssignment } from '../schedule/copies';
import { spreadChange } from '../schedule/linkedChanges';
import { contentOf, selectLessons } from '../schedule/planning';
import { addToClass, standardsOfClass } from './classStandards';
import { SKILL_SCALE } from './scale';
import { tagOf } from './tags';

const saved = (records, ...edits) => replay(records, [{ at: '2026-09-01T10:00:00.000Z', edits }]);

const standards = ['A', 'B', 'C'].map((code) => {
  return { standardId: v5(code, v5.URL), code, name: 'Fractions', scale: SKILL_SCALE };
});
const [a, b, c] = standards.map(tagOf);
const year = (from) => {
  const terms = [{ id: 'y', name: 'Year', start: `${from}-08-24`, end: `${from + 1}-06-04` }];
  return { terms, daysOff: [] };
};
const [math, other] = ['Math', 'Other'].map((name) =>
  create('class', { name, calendar: year(2026) }),
);
const ana = create('student', { name: 'Ana' });
const rubric = { title: 'Lab', scoring: 'points', criteria: [{ id: 'claim', ratings: [] }] };
const work = { title: 'Lab', type: 'quiz', totalPoints: 10, dueDate: '2026-09-14' };
const lab = create('assignment', { ...work, classId: math.id, standards: [a], rubric });
const text = { title: 'Halves', subject: 'Math', objectives: [], materials: [], activities: [] };
const lesson = create('lesson', { ...text, classId: math.id, date: '2026-09-14', standards: [b] });
const ticket = create('progressRecord', {
  classId: math.id,
  studentId: ana.id,
  skillId: a.id,
  level: '3',
  date: '2026-09-15',
  title: 'Exit ticket',
});
const school = saved(
  emptyRecords(),
  ...[math, other, ana, enroll(math.id, ana.id), lab, lesson, ticket],
  ...addToClass(emptyRecords(), math.id, standards),
);

it('next year’s class gets the standards, tags and rubrics once, and no evidence', () => {
  const copy = (records) => copyToNextYear(records, records.class[math.id], 'Next', year(2027));
  const next = saved(school, ...copy(school));
  const id = nextYearsId(math.id);
  expect(standardsOfClass(next, id).map(({ code }) => code)).toEqual(['A', 'B', 'C']);
  expect(rowsOfClass(next, 'assignment', id)).toMatchObject([{ standards: [a], rubric }]);
  expect(rowsOfClass(next, 'lesson', id)).toMatchObject([{ standards: [b] }]);
  expect([rowsOfClass(next, 'progressRecord', id), copy(next)]).toEqual([[], []]);
});

it('a lesson’s copies and its homework have its standards, and a template has none', () => {
  const lessons = selectLessons(school);
  const targets = [school.class[other.id]];
  const copying = { lessons, units: new Map(), targets, start: '2026-09-14' };
  const copied = saved(school, ...copyLessons(school, copying).edits);
  expect(rowsOfClass(copied, 'lesson', other.id)).toMatchObject([{ standards: [b] }]);

  const spreading = { today: '2026-09-01', replaced: [] };
  const { edits } = spreadChange(copied, selectLessons(copied)[0], { standards: [c] }, spreading);
  expect(edits).toMatchObject([{ set: { standards: [c] } }]);

  const own = { ...lessons[0], homework: 'Page 4' };
  const [homework] = homeworkAssignment(school, school.class[math.id], own).edits;
  expect(homework.set.standards).toEqual([b]);
  expect(contentOf(own)).not.toHaveProperty('standards');
});

it('a linked section takes the tags that were added and removed, and keeps its own', () => {
  const inClass = school.class[math.id];
  const source = { inClass, assignment: school.assignment[lab.id] };
  const own = { standards: [{ ...a, name: 'Reworded' }, c], rubric: { ...rubric, title: 'Mine' } };
  const section = { inClass, assignment: { ...source.assignment, ...own } };
  expect(spreadTo(section, source, { standards: [b], rubric: null })).toMatchObject({
    changes: { standards: [c, b] },
    own: [{ words: 'its own rubric, “Mine”' }],
  });
  expect(spreadTo(source, source, { rubric: null }).changes).toEqual({ rubric: null });
});

it('undoes the first tags and rubric of an assignment', () => {
  const assignment = { ...work, id: 'plain' };
  const { undo } = assignmentChanges(school, [{ assignment, changes: { standards: [a], rubric } }]);
  expect(undo[0].set).toEqual({ standards: [], rubric: null });
});

it('counts a retake among an assignment’s scores and filled rubrics', () => {
  const rubricMarks = [{ criterionId: 'claim', points: 4, outOf: 4, comment: null }];
  const retakes = [{ id: 'again', date: '2026-09-20', score: 9, rubricMarks }];
  const scored = saved(school, setGrade(lab.id, ana.id, { score: 4, retakes }));
  expect(scoresOf(scored, lab.id)).toEqual([4, 9]);
  const isInUse = (records) => hasFilledRubrics(records, records.assignment[lab.id]);
  expect([isInUse(school), isInUse(scored)]).toEqual([false, true]);
});

it('copies the rules of mastery and retakes with a class’s settings', () => {
  const rules = { byStandards: true, mastery: { method: 'mode' }, retakes: { counts: 'mean' } };
  const source = { ...school.class[math.id], rules };
  const [edit] = settingsCopies(school, source, [school.class[other.id]]).edits;
  expect(edit.set.rules).toMatchObject(rules);
});

it('a goal keeps its standards when it moves, is reworded or gets a measure', () => {
  const goals = [
    { id: 'write', text: 'Write more', standards: [b, c] },
    { id: 'read', text: 'Read', standards: [a] },
  ];
  // The unused measure has the wording of a goal, and so gives it its id.
  const measures = [{ id: 'old', goal: 'Read' }];
  const goalStandards = goalStandardsOf({ measures }, goals);
  const plan = {
    goals: ['Write more', 'Read'],
    goalIds: ['write', 'read'],
    measures,
    goalStandards,
  };
  const tagsIn = (each) => goalsOf(each).map(({ id }) => standardsOfGoal(each, id));
  expect(tagsIn(plan)).toEqual([[b, c], [a]]);
  const tied = { ...plan, goalIds: ['write', 'old'] };
  expect(tagsIn({ ...tied, ...withMeasure(tied, 'write', measures[0]) })).toEqual([[b, c], [a]]);
  expect(goalStandardsOf({}, goals.slice(1))).toEqual([{ goalId: 'read', standard: a }]);
});

it('the trash names a level by its standard, and lists it once that is back', () => {
  const listed = (records) => selectTrash(records).map(({ name, detail }) => `${name}: ${detail}`);
  const deleted = saved(school, remove('progressRecord', ticket.id));
  expect(listed(deleted)).toEqual(['Exit ticket: Progress record · Math · Ana · A · Sep 15, 2026']);
  const [copy] = standardsOfClass(school, math.id);
  const both = saved(deleted, remove('classStandard', copy.id));
  expect(listed(both)).toEqual(['A Fractions: Standard · Math']);
});

it('a sample class stays once she has given it standards', () => {
  const marked = saved(school, update('class', other.id, { sample: true }));
  const used = saved(marked, ...addToClass(marked, other.id, standards));
  expect([marked, used].map((it) => sampleRemoval(it).keptClasses.length)).toEqual([0, 1]);
});

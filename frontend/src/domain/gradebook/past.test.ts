// What is said of a student over time: after she leaves, on a progress report, in a meeting packet.
import { expect, it } from 'vitest';
import { addDaysTo, today } from '@/lib/dates';
import { countGrades } from '../classes/leaving';
import { classLabel, classOptions } from '../classes/roster';
import { selectCommunications } from '../families/communications';
import { create, enroll, setGrade, unenroll, update } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { replay } from '../records/replay';
import { progressReport } from '../skills/progressReport';
import { periodRange } from '../skills/reportPeriod';
import { findProgress } from '../skills/skillProgress';
import { PACKET_TABLES } from '../specialEducation/meetingPacket';
import { ownRecord } from '../specialEducation/ownRecord';
import { selectStandings } from './gradebook';
import { standingsOfStudent } from './past';

const saved = (records, ...edits) => replay(records, [{ at: '2025-09-01T00:00:00.000Z', edits }]);
const categories = [
  { id: 'homework', name: 'Homework', weight: 10, dropLowest: 0 },
  { id: 'test', name: 'Tests', weight: 90, dropLowest: 0 },
];
const rules = { method: 'weighted', categories, late: { percentPerDay: 10 } };
const math = create('class', { name: 'Math', rules });
const ana = create('student', { name: 'Ana' });
const yesterday = addDaysTo(today(), -1);

function graded(type, grade, more = {}) {
  const fields = { classId: math.id, title: type, type, totalPoints: 100, dueDate: yesterday };
  const work = create('assignment', { ...fields, ...more });
  return [work, setGrade(work.id, ana.id, grade)];
}
const school = saved(
  emptyRecords(),
  ...[math, ana, enroll(math.id, ana.id)],
  ...[1, 2, 3, 4].flatMap(() => graded('homework', { score: 100 })),
  ...graded('test', { score: 50 }),
  create('communication', { studentId: ana.id, date: yesterday }),
);
const left = { ...saved(school, unenroll(math.id, ana.id)), sharedSpaces: [ana.id] };
const archived = saved(school, update('class', math.id, { archived: true }));

function report(records) {
  const request = { studentId: ana.id, period: 'quarter', date: today(), comments: '' };
  return progressReport(
    records,
    request,
    findProgress(records, ana.id),
    standingsOfStudent(records, ana.id),
  );
}

it('gives the period’s grade by the class’s rules', () => {
  const [{ shown, inPeriod }] = report(school).classes;
  expect([shown.label, inPeriod.label]).toEqual(['55% F', '55% F']);
});

it('leaves held work out of a progress report, and says so', () => {
  const { classes, grades } = report(
    saved(school, ...graded('test', { score: 0 }, { held: true })),
  );
  expect(classes).toMatchObject([{ hasHeld: true, shown: { label: '55% F' } }]);
  expect(grades).toHaveLength(5);
});

it.each([left, archived])('keeps the name and the class of a student who has gone', (records) => {
  expect(selectCommunications(records)[0].student.label).toBe('Ana');
  expect(report(records).classes).toMatchObject([{ inPeriod: { label: '55% F' } }]);
});

it('tells an archived class, and two of one name, by the year', () => {
  expect(classLabel(archived.class[math.id])).toBe('Math (2025–26)');
  const last = school.class[math.id];
  const both = classOptions([last, { ...last, createdAt: '2026-08-20' }]);
  expect(both.map(({ label }) => label)).toEqual(['Math (2025–26)', 'Math (2026–27)']);
});

it('counts the grades that a deletion takes', () => {
  expect(countGrades(school, { classId: math.id })).toBe(5);
  expect(countGrades(school, { studentId: ana.id })).toBe(5);
});

it('takes the late penalty off the last grade', () => {
  const late = { score: 90, late: true, dueDate: '2026-09-08', submittedDate: '2026-09-09' };
  const [{ last }] = selectStandings(saved(school, ...graded('test', late, { dueDate: today() })));
  expect(last.percent.valueOf()).toBe(80);
});

it('puts graded work in the packet although the student’s own date is later', () => {
  const grade = { score: 70, dueDate: addDaysTo(today(), 5) };
  const records = saved(school, ...graded('test', grade, { title: 'Extended' }));
  const parts = ownRecord(records, ana.id, '');
  const range = periodRange('quarter', today());
  const [{ rows }] = PACKET_TABLES.Grades({ records, parts, studentId: ana.id, range });
  expect(rows.map((row) => row.slice(1))).toContainEqual(['Extended', '70 / 100']);
});

it('lists the plan’s accommodations in the packet', () => {
  const fields = { type: 'IEP', startDate: '2026-09-01', accommodations: ['Front seat'] };
  const records = saved(school, create('plan', { studentId: ana.id, goals: [], ...fields }));
  const [{ rows }] = PACKET_TABLES.Accommodations({ records, studentId: ana.id });
  expect(rows).toEqual([['Front seat']]);
});

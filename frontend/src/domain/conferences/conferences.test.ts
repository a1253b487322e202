// Cutting an evening into slots, and the packets of a day.
import { afterEach, expect, test } from 'vitest';
import { countDaysIn } from '@/lib/dates';
import { DEFAULT_SETTINGS } from '../attendance/settings';
import { create, enroll, setGrade } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { replay } from '../records/replay';
import { PACKET_SECTIONS, PACKET_TABLES } from '../specialEducation/meetingPacket';
import { packetsFor } from './packets';
import { slotsOf } from './slots';
import { clockTime } from './times';

afterEach(() => countDaysIn(null));

test('slots leave the gap, and stop when no whole one fits', () => {
  countDaysIn('America/Chicago');
  expect(slotsOf({ day: '2027-01-15', from: '17:30', to: '18:20', length: 15, gap: 5 })).toEqual([
    { startsAt: '2027-01-15T23:30:00.000Z', endsAt: '2027-01-15T23:45:00.000Z' },
    { startsAt: '2027-01-15T23:50:00.000Z', endsAt: '2027-01-16T00:05:00.000Z' },
  ]);
});

test.each([
  ['2027-03-14', ['1:00 AM', '3:00 AM']],
  ['2027-11-07', ['1:00 AM', '1:00 AM', '2:00 AM', '3:00 AM']],
])('on %s, when the clocks change, each slot still lasts its hour', (day, starts) => {
  countDaysIn('America/Chicago');
  const slots = slotsOf({ day, from: '01:00', to: '04:00', length: 60, gap: 0 });
  expect(slots.map(({ startsAt }) => clockTime(startsAt))).toEqual(starts);
});

const DAY = '2025-10-06';
const work = { classId: 'math', type: 'test', totalPoints: 100, dueDate: DAY };
const point = { studentId: 'ana', planId: 'iep', measureId: 'sums', date: DAY };
const edits = [
  create('class', { name: 'Math' }, 'math'),
  ...['ana', 'ben'].flatMap((id) => [create('student', { name: id }, id), enroll('math', id)]),
  create('assignment', { ...work, title: 'Quiz' }, 'quiz'),
  create('assignment', { ...work, title: 'Exam', held: true }, 'exam'),
  setGrade('quiz', 'ana', { score: 90 }),
  setGrade('exam', 'ana', { score: 10 }),
  setGrade('exam', 'ben', { mark: 'missing' }),
  create('plan', { studentId: 'ana', goals: [] }, 'iep'),
  ...['quiz', 'exam', 'elsewhere'].map((id) =>
    create('observation', { ...point, assignmentId: id }, `of ${id}`),
  ),
];

function slotAt(hour, studentId) {
  const startsAt = `2025-10-20T${hour}:00:00Z`;
  return { id: hour, startsAt, booking: studentId ? { studentId } : null };
}

function packets(...slots) {
  const records = replay(emptyRecords(), [{ at: '2025-09-01T00:00:00.000Z', edits }]);
  return packetsFor(records, slots, {
    range: { from: DAY, to: DAY },
    sections: PACKET_SECTIONS,
    teacherName: 'Tess',
    settings: DEFAULT_SETTINGS,
  });
}

test('each booking gets a packet, in order of time, with a plan’s sections only if there is one', () => {
  const all = packets(slotAt(19, 'ana'), slotAt(18), slotAt(16, 'ben'), slotAt(17, 'ana'));
  const withPlan = ['Grades', 'Missing work', 'Goals', 'Accommodations'];
  expect(all.map(({ slot, source, sections }) => [slot.id, source.studentId, sections])).toEqual([
    [16, 'ben', ['Grades', 'Missing work']],
    [17, 'ana', withPlan],
    [19, 'ana', withPlan],
  ]);
});

test('held work is not in a packet’s scores, its grade, its missing work or its goals', () => {
  const [ana, ben] = packets(slotAt(16, 'ana'), slotAt(17, 'ben'));
  const [grades] = PACKET_TABLES.Grades(ana.source);
  expect(grades.title).toMatch(/^Math: currently 90/);
  expect(grades.rows.map(([, title]) => title)).toEqual(['Quiz']);
  expect(PACKET_TABLES['Missing work'](ben.source)[0].rows).toEqual([]);
  expect(Object.keys(ana.source.records.observation)).toEqual(['of quiz']);
});

// Cutting an evening into slots, and the packets of a day.
import { afterEach, expect, test } from 'vitest';
import { countDaysIn } from '@/lib/dates';
import { newId } from '@/lib/ids';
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
const [MATH, ANA, BEN, QUIZ, EXAM] = Array.from({ length: 5 }, newId);
const work = { classId: MATH, type: 'test', totalPoints: 100, dueDate: DAY };
const point = { studentId: ANA, planId: 'iep', measureId: 'sums', date: DAY };
const edits = [
  create('class', { name: 'Math' }, MATH),
  ...[ANA, BEN].flatMap((id) => [create('student', { name: id }, id), enroll(MATH, id)]),
  create('assignment', { ...work, title: 'Quiz' }, QUIZ),
  create('assignment', { ...work, title: 'Exam', held: true }, EXAM),
  setGrade(QUIZ, ANA, { score: 90 }),
  setGrade(EXAM, ANA, { score: 10 }),
  setGrade(EXAM, BEN, { mark: 'missing' }),
  create('plan', { studentId: ANA, goals: [] }, 'iep'),
  ...[QUIZ, EXAM, 'elsewhere'].map((id) =>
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
  const all = packets(slotAt(19, ANA), slotAt(18), slotAt(16, BEN), slotAt(17, ANA));
  const withPlan = ['Grades', 'Missing work', 'Goals', 'Accommodations'];
  expect(all.map(({ slot, source, sections }) => [slot.id, source.studentId, sections])).toEqual([
    [16, BEN, ['Grades', 'Missing work']],
    [17, ANA, withPlan],
    [19, ANA, withPlan],
  ]);
});

test('held work is not in a packet’s scores, its grade, its missing work or its goals', () => {
  const [ana, ben] = packets(slotAt(16, ANA), slotAt(17, BEN));
  const [grades] = PACKET_TABLES.Grades(ana.source);
  expect(grades.title).toMatch(/^Math: currently 90/);
  expect(grades.rows.map(([, title]) => title)).toEqual(['Quiz']);
  expect(PACKET_TABLES['Missing work'](ben.source)[0].rows).toEqual([]);
  expect(Object.keys(ana.source.records.observation)).toEqual([`of ${QUIZ}`]);
});

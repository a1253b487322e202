// The demo's attendance: five weeks of roll calls, their exceptions, and the office's marks.
// Today's is left for the visitor to take.
import type { Mark, OfficeEntry } from '../attendance/meeting';
import { create, setForStudent, type Edit } from '../records/edits';
import { DEMO_PERIODS } from './demoPlanning';
import { DEMO_STUDENTS, studentId, type DemoClass } from './demoRoster';
import { demoId, schoolDay } from './invent';

const DAYS_TAKEN = 25;

type Marking = Omit<Mark, 'classId' | 'studentId' | 'date' | 'meeting'>;
/** The days are school days from today. */
type Listed<Entry> = [name: string, days: number[], entry: Entry];

const ABSENT = { state: 'absent', excused: false, code: 'absent' } as const;
const EXCUSED = { state: 'absent', excused: true, code: 'excusedAbsence' } as const;
const TARDY = { state: 'tardy', excused: false, code: 'tardy' } as const;

/** An absence is from all of a student's classes, and a tardy from her first. */
const MARKS: Listed<Marking>[] = [
  ['Noah Bennett', [-23, -19, -14, -8, -3], ABSENT],
  ['Noah Bennett', [-16, -5], { ...TARDY, arrivedAt: '08:22' }],
  ['Eli Turner', [-3, -2, -1], ABSENT],
  ['Ivy Chen', [-12], ABSENT],
  ['Elena Petrova', [-11], EXCUSED],
  ['Imani Reed', [-1], { ...EXCUSED, note: 'Brought a note from home.' }],
  ['Gabriel Silva', [-17], ABSENT],
  ['Omar Farouk', [-21], ABSENT],
  ["Finn O'Connell", [-18, -9, -2], { ...TARDY, arrivedAt: '08:16' }],
  ['Dara Sok', [-7], { ...TARDY, arrivedAt: '09:18', note: 'Came from the library.' }],
  ['Ruby Mitchell', [-4], { ...TARDY, arrivedAt: '10:26' }],
  ['Caleb Wright', [-10], { state: 'present', excused: true, code: 'activity' }],
];

const OFFICE_MARKS: Listed<OfficeEntry>[] = [
  ['Liam Novak', [-13, -12], EXCUSED],
  ['Liam Novak', [-6], { excused: true, arrivedAt: '08:35' }],
  ['Freya Larsen', [-15, 0, 3], EXCUSED],
];

function classesOf(name: string): DemoClass[] {
  return DEMO_STUDENTS.find(({ id }) => id === studentId(name))?.classes ?? [];
}

function keysOf(name: string, days: number[], classes: DemoClass[]) {
  return classes.flatMap((key) =>
    days.map((day) => ({ classId: demoId(key), studentId: studentId(name), date: schoolDay(day) })),
  );
}

function rollCalls(): Edit[] {
  const dates = Array.from({ length: DAYS_TAKEN }, (_, place) => schoolDay(place - DAYS_TAKEN));
  return DEMO_PERIODS.flatMap(({ key, start, end }) => {
    const roll = { classId: demoId(key), meeting: 0, wholeDay: false };
    return dates.map((date) =>
      create('rollCall', { ...roll, date, startsAt: start, endsAt: end }, demoId(key + date)),
    );
  });
}

export function demoAttendance(): Edit[] {
  const marks = MARKS.flatMap(([name, days, marking]) => {
    const classes = classesOf(name).slice(0, marking.state === 'absent' ? undefined : 1);
    return keysOf(name, days, classes).map((key) =>
      setForStudent('attendanceMark', { ...key, meeting: 0, ...marking }),
    );
  });
  const officeMarks = OFFICE_MARKS.flatMap(([name, days, entry]) =>
    keysOf(name, days, classesOf(name)).map((key) =>
      setForStudent('officeMark', { ...key, ...entry }),
    ),
  );
  return [...rollCalls(), ...marks, ...officeMarks];
}

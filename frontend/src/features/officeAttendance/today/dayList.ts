// Narrows the day's list of students, and makes a table of it for a file or for paper.
import type { AttendanceSettings } from '@/domain/attendance/settings';
import {
  dayInWords,
  hasLeftEarly,
  meetingInWords,
  officeInWords,
} from '@/domain/attendance/staffDays';
import type { Schemas } from '@/domain/records/records';
import type { Table } from '@/lib/table';
import { matches } from '@/lib/text';

export type DayList = Schemas['DayList'];
export type DayEntry = Schemas['DayListEntry'];

function isUnexcused({ day }: DayEntry): boolean {
  const entry = day.office?.mark;
  if (entry && entry.state !== 'present' && !entry.excused) return true;
  return day.meetings.some(({ state, excused }) => state !== 'present' && !excused);
}

export const GROUPS: { value: string; label: string; has: (entry: DayEntry) => boolean }[] = [
  { value: 'out', label: 'Out of school', has: ({ isOut }) => isOut },
  { value: 'absent', label: 'Absent', has: ({ day }) => day.state === 'absent' },
  { value: 'tardy', label: 'Tardy', has: ({ day }) => day.state === 'tardy' },
  { value: 'left', label: 'Left early', has: ({ day }) => hasLeftEarly(day) },
  { value: 'unexcused', label: 'Not excused', has: isUnexcused },
];

/** A blank one narrows nothing. */
export interface DayFilters {
  search: string;
  grade: string;
  show: string;
}

export function entriesFound(entries: DayEntry[], { search, grade, show }: DayFilters): DayEntry[] {
  const group = GROUPS.find(({ value }) => value === show);
  return entries
    .filter((entry) => !group || group.has(entry))
    .filter(({ student }) => !grade || student.gradeLevel === grade)
    .filter(({ student }) => matches(search, student.name, student.preferredName, student.sisId));
}

export function flagsOf({ isOut, day, isReported, isFamilyTold }: DayEntry): string[] {
  const flags = [
    isOut && day.state !== 'absent' && 'Out of school',
    isReported && 'Reported by family',
    isFamilyTold && 'Family emailed',
  ];
  return flags.filter((flag) => typeof flag === 'string');
}

/** It has no notes, since a printed list is passed around. */
export function dayTable(
  entries: DayEntry[],
  settings: AttendanceSettings,
  format: 'file' | 'paper',
): Table {
  // On paper the date is in the heading.
  const dated = (date: string) => (format === 'file' ? [date] : []);

  function rowOf(entry: DayEntry) {
    const { student, day, hasGoneMissing } = entry;
    const periods = day.meetings
      .filter(({ state, mark }) => state !== 'present' || mark?.state)
      .map((meeting) => `${meeting.className}: ${meetingInWords(settings, day, meeting)}`);
    const remarks = [...(hasGoneMissing ? ['Missing from class'] : []), ...flagsOf(entry)];
    return [
      ...dated(day.date),
      student.name,
      student.sisId,
      student.gradeLevel,
      dayInWords(settings, day),
      day.office && officeInWords(settings, day.office.mark),
      periods.join('; '),
      remarks.join('; '),
    ];
  }
  return {
    columns: [
      ...dated('Date'),
      'Student',
      'School ID',
      'Grade',
      'Day',
      'Office',
      'Classes',
      'Remarks',
    ],
    rows: entries.map(rowOf),
  };
}

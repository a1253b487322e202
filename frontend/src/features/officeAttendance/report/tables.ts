// The report's four tables, as they are exported and printed.
import { gradeLevelName, type GradeLevel } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import type { Cell, Table } from '@/lib/table';
import type { Report } from './reportApi';

/** Which of the two totals a figure is. */
export type Basis = 'Days at school' | 'Days in class';
export const RATE = 'Attendance (%)';

export type Tally = Pick<
  Schemas['AttendanceTotals'],
  'recorded' | 'absent' | 'excused' | 'tardy' | 'rate'
>;

const TALLY_COLUMNS = ['Absent', 'Of those, excused', 'Tardy', RATE];

function tallyCells({ recorded, absent, excused, tardy, rate }: Tally): Cell[] {
  return [recorded, absent, excused, tardy, rate];
}

/** 'Days at school' alone, over a column, would read as the days that a student attended. */
export function recordedTitle(basis: Basis): string {
  return `Recorded ${basis.toLowerCase()}`;
}

function groupColumns(basis: Basis): string[] {
  return ['Students', recordedTitle(basis), ...TALLY_COLUMNS, 'Chronically absent'];
}

function groupCells(totals: Report['overall']): Cell[] {
  return [totals.students, ...tallyCells(totals), totals.chronic];
}

export function gradeName(level: GradeLevel | null): string {
  return level ? gradeLevelName(level) : 'No grade level';
}

export function studentsTable(rows: Report['students'], basis: Basis): Table {
  return {
    columns: [
      'Student',
      'School ID',
      'Grade',
      recordedTitle(basis),
      ...TALLY_COLUMNS,
      'Chronically absent',
    ],
    rows: rows.map(({ student, totals }) => [
      student.name,
      student.sisId,
      student.gradeLevel,
      ...tallyCells(totals),
      totals.chronic ? 'Yes' : 'No',
    ]),
  };
}

export function daysTable(rows: Report['days']): Table {
  return {
    columns: ['Date', 'Students', ...TALLY_COLUMNS],
    rows: rows.map((day) => [day.date, ...tallyCells(day)]),
  };
}

export function gradesTable(rows: Report['grades'], basis: Basis): Table {
  return {
    columns: ['Grade', ...groupColumns(basis)],
    rows: rows.map(({ gradeLevel, totals }) => [gradeName(gradeLevel), ...groupCells(totals)]),
  };
}

export function classesTable(rows: Report['classes']): Table {
  return {
    columns: ['Class', 'Teachers', ...groupColumns('Days in class')],
    rows: rows.map(({ name, teachers, totals }) => [
      name,
      teachers.join(', '),
      ...groupCells(totals),
    ]),
  };
}

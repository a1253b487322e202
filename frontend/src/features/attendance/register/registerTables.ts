// A register as tables, for a spreadsheet and for paper.
import type { Register, RegisterRow } from '@/domain/attendance/register';
import type { Totals } from '@/domain/attendance/rules';
import type { Table } from '@/lib/table';
import { columnName } from './columnWords';

/** As many meetings as fit across a sheet. */
const MEETINGS_A_SHEET = 24;

const FIGURES = ['days', 'absent', 'excused absences', 'tardy', 'rate (%)'];
const TOTALS_HEADINGS = ['Month', 'Year'].flatMap((span) =>
  FIGURES.map((figure) => `${span} in this class: ${figure}`),
);

function figuresOf({ recorded, absent, excused, tardy, rate }: Totals) {
  return [recorded, absent, excused, tardy, rate];
}

const textsOf = ({ cells }: RegisterRow) => cells.map(({ text }) => text);

export function spreadsheetOf({ columns, rows }: Register): Table {
  const meetings = columns.map((column) => columnName(column, 'yyyy-MM-dd'));
  return {
    columns: ['Student', 'School ID', ...meetings, ...TOTALS_HEADINGS],
    rows: rows.map((row) => [
      row.student.recordLabel,
      row.student.sisId ?? null,
      ...textsOf(row),
      ...figuresOf(row.month),
      ...figuresOf(row.year),
    ]),
  };
}

/** A day's second meeting is headed as '15b'. */
export function paperGridsOf({ columns, rows }: Register): Table[] {
  const headings = columns.map(({ roll, sharesDay }) => {
    const day = String(Number(roll.date.slice(8)));
    return sharesDay ? day + String.fromCharCode('a'.charCodeAt(0) + roll.meeting) : day;
  });
  return Array.from({ length: Math.ceil(columns.length / MEETINGS_A_SHEET) }, (_, sheet) => {
    const part = (all: string[]) => all.slice(sheet * MEETINGS_A_SHEET).slice(0, MEETINGS_A_SHEET);
    return {
      columns: ['Student', ...part(headings)],
      rows: rows.map((row) => [row.student.recordLabel, ...part(textsOf(row))]),
    };
  });
}

export function paperTotalsOf({ rows }: Register): Table {
  const headings = ['Days', 'Absent', 'Excused', 'Tardy', 'Rate %'];
  return {
    columns: [
      'Student',
      ...['Month', 'Year'].flatMap((span) => headings.map((it) => `${span}\n${it}`)),
    ],
    rows: rows.map(({ student, month, year }) => [
      student.recordLabel,
      ...figuresOf(month),
      ...figuresOf(year),
    ]),
  };
}

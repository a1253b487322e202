// A progress report as tables: its sections for the screen and paper, and one table for a file.
import { describeDaysInClass, totalsByClass } from '@/domain/attendance/printedTotals';
import { formatPercent, roundPercent } from '@/domain/grading/percent';
import { adjustmentsOf, describeScore } from '@/domain/grading/result';
import type { ProgressReport } from '@/domain/skills/progressReport';
import { formatRange } from '@/domain/skills/reportPeriod';
import { formatDay } from '@/lib/dates';
import type { Cell, Table } from '@/lib/table';
import { capitalize } from '@/lib/text';

export interface ReportSection {
  title: string;
  table: Table;
  /** Said in place of a table with no rows. */
  empty: string;
}

const CURRENT = 'Current grade';
const IN_PERIOD = 'Grade for this period';
const HELD = 'Work that has not been released is left out.';

export function describePeriod({ period, range }: ProgressReport): string {
  return `${capitalize(period)}: ${formatRange(range)}`;
}

export function standingSection({ classes }: ProgressReport): ReportSection {
  const rows = classes.map(({ name, shown, inPeriod, hasHeld }) => [
    withNote(name, hasHeld ? HELD : null),
    shown.label,
    inPeriod.label,
  ]);
  const table = { columns: ['Class', CURRENT, IN_PERIOD], rows };
  return { title: 'Classes', table, empty: 'Not in a class.' };
}

/** Null when no attendance is recorded in the period. */
export function attendanceSection({ attendance }: ProgressReport): ReportSection | null {
  if (attendance.length === 0) return null;
  return { title: 'Attendance', table: totalsByClass(attendance), empty: '' };
}

export function skillsSection({ skills }: ProgressReport): ReportSection {
  const rows = skills.map(({ skill, latest }) => [
    withNote(skill.name, latest.notes),
    latest.level,
    formatDay(latest.date),
  ]);
  const table = { columns: ['Skill', 'Level', 'Recorded'], rows };
  return { title: 'Skills', table, empty: 'No skills recorded in this period.' };
}

export function gradesSection({ grades }: ProgressReport): ReportSection {
  const rows = grades.map((result) => [
    withNote(result.assignment.title, result.grade.feedback),
    withNote(describeScore(result.work), adjustmentsOf(result.rules, result.work).join(', ')),
    result.percent && formatPercent(result.percent),
    result.className,
    formatDay(result.work.dueDate),
  ]);
  const table = { columns: ['Assignment', 'Score', 'Percent', 'Class', 'Due'], rows };
  return { title: 'Grades', table, empty: 'No grades in this period.' };
}

function withNote(name: string, note?: string | null): string {
  return note ? `${name}\n${note}` : name;
}

const CSV_COLUMNS = [
  'Student',
  'Section',
  'Class',
  'Item',
  'Date',
  'Result',
  'Out Of',
  'Percent',
  'Notes',
] as const;
type Line = Partial<Record<(typeof CSV_COLUMNS)[number], Cell>>;

/** A score and its total have a column each, as a spreadsheet takes '8 / 10' for a date. */
export function reportCsvTable(report: ProgressReport): Table {
  const lines: Line[] = [
    { Section: 'Report', Item: describePeriod(report), Date: report.date },
    ...report.classes.flatMap(({ name, shown, inPeriod, hasHeld }) =>
      Object.entries({ [CURRENT]: shown, [IN_PERIOD]: inPeriod }).map(([item, grade]) => ({
        Section: 'Class',
        Class: name,
        Item: item,
        Result: grade.letter ?? 'N/A',
        Percent: grade.percent,
        Notes: hasHeld ? HELD : null,
      })),
    ),
    ...report.attendance.map(({ name, totals }) => ({
      Section: 'Attendance',
      Class: name,
      Item: 'Days attended in this class',
      Result: totals.recorded - totals.absent,
      'Out Of': totals.recorded,
      Percent: totals.rate,
      Notes: describeDaysInClass(totals),
    })),
    ...report.skills.map(({ skill, latest }) => ({
      Section: 'Skill',
      Item: skill.name,
      Date: latest.date,
      Result: latest.level,
      Notes: latest.notes,
    })),
    ...report.grades.map(gradeLine),
  ];
  if (report.comments) lines.push({ Section: 'Teacher Comments', Notes: report.comments });

  const rowOf = (line: Line) => CSV_COLUMNS.map((column) => line[column] ?? null);
  const rows = lines.map((line) => rowOf({ ...line, Student: report.student.name }));
  return { columns: [...CSV_COLUMNS], rows };
}

function gradeLine(result: ProgressReport['grades'][number]): Line {
  const { assignment, grade, percent, rules, work } = result;
  const notes = [adjustmentsOf(rules, work).join(', '), grade.feedback];
  const isScored = grade.score !== null && grade.mark !== 'excused';
  return {
    Section: 'Grade',
    Class: result.className,
    Item: assignment.title,
    Date: work.dueDate,
    Result: isScored ? grade.score : describeScore(work),
    'Out Of': assignment.totalPoints,
    Percent: percent && roundPercent(percent),
    Notes: notes.filter(Boolean).join('. '),
  };
}

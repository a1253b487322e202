// A progress report as tables: its sections for the screen and paper, and one table for a file.
import { describeDaysInClass, totalsByClass } from '@/domain/attendance/printedTotals';
import { formatPercent, roundPercent } from '@/domain/grading/percent';
import { adjustmentsOf, describeScore } from '@/domain/grading/result';
import type { ProgressReport } from '@/domain/skills/progressReport';
import { formatRange } from '@/domain/skills/reportPeriod';
import { scaleKey, scaleOf } from '@/domain/standards/levelLists';
import { masteryInWords } from '@/domain/standards/results';
import { standardTitle } from '@/domain/standards/tags';
import { formatDay } from '@/lib/dates';
import type { Cell, Table } from '@/lib/table';
import { capitalize } from '@/lib/text';

export interface ReportSection {
  title: string;
  table: Table;
  /** Said in place of a table with no rows. */
  empty: string;
}

const WHOLE_COURSE = 'Each level covers the whole course so far.';
const HELD = 'Work that has not been released is left out.';

export function describePeriod({ period, range }: ProgressReport): string {
  return `${typeof period === 'string' ? capitalize(period) : period.name}: ${formatRange(range)}`;
}

/** The names of a class's two grades: the year's, and the period's. */
function gradeNames({ term }: ProgressReport): [string, string] {
  if (term) return ['Year', `${term.name} grade`];
  return ['Current grade', 'Grade for this period'];
}

/** Null when every class is graded by standards. */
export function standingSection(report: ProgressReport): ReportSection | null {
  const { classes } = report;
  const graded = classes.filter(hasGrade);
  if (graded.length === 0 && classes.length > 0) return null;
  const rows = graded.map(({ name, shown, inPeriod, hasHeld }) => [
    withNote(name, hasHeld ? HELD : null),
    shown.label,
    inPeriod.label,
  ]);
  const table = { columns: ['Class', ...gradeNames(report)], rows };
  return { title: 'Classes', table, empty: 'Not in a class.' };
}

/** One for each class that has levels, or that is graded by standards. */
export function standardsSections({ classes }: ProgressReport) {
  return classes
    .filter(
      ({ standards, byStandards, isPast }) => standards.length > 0 || (byStandards && !isPast),
    )
    .map(({ name, standards, hasHeld, rule }) => ({
      title: `Standards in ${name}`,
      note: hasHeld ? `${WHOLE_COURSE} ${HELD}` : WHOLE_COURSE,
      results: standards,
      rule,
    }));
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
  const hasPercents = grades.some(({ rules }) => !rules.byStandards);
  const rows = grades.map((result) => [
    withNote(result.assignment.title, result.grade.feedback),
    withNote(describeScore(result.work), adjustmentsOf(result.rules, result.work).join(', ')),
    ...(hasPercents ? [result.percent && formatPercent(result.percent)] : []),
    result.className,
    formatDay(result.work.dueDate),
  ]);
  const columns = ['Assignment', 'Score', ...(hasPercents ? ['Percent'] : []), 'Class', 'Due'];
  const table = { columns, rows };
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
    ...report.classes.flatMap((part) => classLines(part, gradeNames(report))),
    ...report.classes.flatMap(standardLines),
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

type ClassPart = ProgressReport['classes'][number];

/** A class that is graded by standards has none, unless the teacher gave a mark. */
function hasGrade({ byStandards, shown, inPeriod }: ClassPart): boolean {
  return !byStandards || (shown.mark ?? inPeriod.mark) !== undefined;
}

function classLines(part: ClassPart, [yearName, periodName]: [string, string]): Line[] {
  const { name, shown, inPeriod, hasHeld } = part;
  const line = { Section: 'Class', Class: name, Notes: hasHeld ? HELD : null };
  if (!hasGrade(part)) return [{ ...line, Item: 'Graded by standards' }];
  return Object.entries({ [yearName]: shown, [periodName]: inPeriod }).map(([item, grade]) => ({
    ...line,
    Item: item,
    Result: grade.letter ?? grade.label,
    Percent: grade.percent,
  }));
}

function standardLines({ name, standards }: ClassPart): Line[] {
  return standards.map((result) => ({
    Section: 'Standard',
    Class: name,
    Item: standardTitle(result.standard),
    Date: result.evidence.at(-1)?.date,
    Result: masteryInWords(result),
    Notes: `Key: ${scaleKey(scaleOf(result))}`,
  }));
}

function gradeLine(result: ProgressReport['grades'][number]): Line {
  const { assignment, grade, percent, rules, work } = result;
  const notes = [adjustmentsOf(rules, work).join(', '), grade.feedback];
  const isScored = work.score !== null && work.mark !== 'excused';
  return {
    Section: 'Grade',
    Class: result.className,
    Item: assignment.title,
    Date: work.dueDate,
    Result: isScored ? work.score : describeScore(work),
    'Out Of': assignment.totalPoints,
    Percent: percent && roundPercent(percent),
    Notes: notes.filter(Boolean).join('. '),
  };
}

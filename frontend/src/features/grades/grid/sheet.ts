// The grid's geometry: its rows and columns, and the places and ranges in it.
import type { Absence, Absences } from '@/domain/attendance/absences';
import { isGraded, type Result, type Standing } from '@/domain/gradebook/standing';
import type { Choice, Choices } from '@/domain/grading/retakeEntry';
import type { Assignment } from '@/domain/records/records';
import type { Total } from './gridView';

export interface Refusal {
  message: string;
  /** Whether the text is valid, and only needs the teacher to confirm it. */
  asks: boolean;
  /** Set when the cell has several attempts, and she must say which the text is about. */
  choices?: Choices;
}

/**
 * A waiting text: one that was typed and not saved. Its cell shows it, marked, while the teacher
 * goes on with the others.
 */
export interface Waiting {
  text: string;
  /** See `readEntry`. */
  isAmended?: boolean;
  choice?: Choice;
  refusal: Refusal;
  /** When it was typed, in milliseconds. */
  at?: number;
}

export interface WaitingCell extends Waiting {
  cell: Cell;
  place: Place;
}

export interface SheetRow {
  standing: Standing;
  /** The student's name, or a stand-in while names are hidden. */
  name: string;
  /** Such as 'IEP'. Empty while names are hidden. */
  badge: string;
  /** Undefined if there are none, and while names are hidden. */
  absences?: Absences;
  /**
   * The row's waiting texts, by assignment id. Undefined if there are none, so that the memoized
   * row does not render again.
   */
  waiting?: ReadonlyMap<string, Waiting>;
}

export interface Sheet {
  rows: SheetRow[];
  /** The index of the term shown, or null for the whole year. */
  term: number | null;
  /** Those that are shown, one for each column of scores. */
  assignments: Assignment[];
  /** For each of those columns, its index in a student's results. A filter leaves gaps. */
  places: number[];
  /** The columns after the scores. */
  totals: Total[];
}

/** Student rows and score columns count from 0. The header and the frozen columns are negative. */
export interface Place {
  row: number;
  column: number;
}

export const HEADER_ROW = -1;
export const NAME_COLUMN = -2;
export const GRADE_COLUMN = -1;

/** A place by its ids, so that it stays with its student and assignment when others are added. */
export interface Pin extends Place {
  studentId?: string;
  assignmentId?: string;
}

export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Cell extends SheetRow {
  result: Result;
}

/**
 * A cell's attributes: its position, for the grid and for screen readers, and whether Tab reaches
 * it.
 */
export function cellAttributes({ row, column }: Place, activeColumn?: number) {
  return {
    'data-row': row,
    'data-column': column,
    'aria-colindex': column - NAME_COLUMN + 1,
    tabIndex: column === activeColumn ? 0 : -1,
  };
}

export function pinAt({ rows, assignments }: Sheet, { row, column }: Place): Pin {
  return {
    row,
    column,
    studentId: rows[row]?.standing.student.id,
    assignmentId: assignments[column]?.id,
  };
}

/** Null when its student or assignment has gone. */
export function placeOf({ rows, assignments }: Sheet, pin: Pin): Place | null {
  const row = rows.findIndex(({ standing }) => standing.student.id === pin.studentId);
  const column = assignments.findIndex(({ id }) => id === pin.assignmentId);
  if (pin.studentId && row < 0) return null;
  if (pin.assignmentId && column < 0) return null;
  return { row: pin.studentId ? row : pin.row, column: pin.assignmentId ? column : pin.column };
}

export function within({ rows, assignments, totals }: Sheet, { row, column }: Place): Place {
  return {
    row: Math.max(HEADER_ROW, Math.min(row, rows.length - 1)),
    column: Math.max(NAME_COLUMN, Math.min(column, assignments.length + totals.length - 1)),
  };
}

/** The scores between two corners. */
export function rangeOf(one: Place, other: Place): Range {
  return {
    top: Math.max(0, Math.min(one.row, other.row)),
    bottom: Math.max(one.row, other.row),
    left: Math.max(0, Math.min(one.column, other.column)),
    right: Math.max(one.column, other.column),
  };
}

export function cellAt({ rows, places }: Sheet, { row, column }: Place): Cell | undefined {
  const found = rows[row];
  const result = found?.standing.results[places[column] ?? -1];
  return found && result && { ...found, result };
}

/** By row. */
export function cellsIn({ rows, places }: Sheet, { top, bottom, left, right }: Range): Cell[][] {
  const columns = right < left ? [] : places.slice(left, right + 1);
  const wanted = columns.length === 0 ? [] : rows.slice(top, bottom + 1);
  return wanted.map((row) =>
    columns.flatMap((place) => {
      const result = row.standing.results[place];
      return result ? { ...row, result } : [];
    }),
  );
}

export function waitingIn({ waiting, result }: Cell): Waiting | undefined {
  return waiting?.get(result.assignment.id);
}

/** The latest first. */
export function waitingCells(sheet: Sheet): WaitingCell[] {
  const all = sheet.rows.flatMap(({ waiting }, row) =>
    [...(waiting ?? [])].flatMap(([assignmentId, text]) => {
      const place = { row, column: sheet.assignments.findIndex(({ id }) => id === assignmentId) };
      const cell = cellAt(sheet, place);
      return cell ? { ...text, cell, place } : [];
    }),
  );
  return all.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

export function columnCells(sheet: Sheet, column: number): Cell[] {
  return cellsIn(sheet, { top: 0, bottom: sheet.rows.length, left: column, right: column }).flat();
}

/** The first cell of an assignment that still needs a grade, or else its top. Null if it is not shown. */
export function firstUngraded(sheet: Sheet, assignmentId: string): Place | null {
  const column = sheet.assignments.findIndex(({ id }) => id === assignmentId);
  if (column < 0) return null;
  const row = columnCells(sheet, column).findIndex(
    ({ result }) => result.isOwed && !isGraded(result.grade),
  );
  return { row: Math.max(0, row), column };
}

export function cellName({ name, result }: Cell): string {
  return `${name}, ${result.assignment.title}`;
}

export function describeAbsence({ excused }: Absence): string {
  return excused ? 'Excused absence' : 'Absent';
}

/** Such as 'Absent on the due date'. Undefined if she was not. */
export function absenceNote(absences: Absences | undefined, { dueDate }: Assignment) {
  const absence = absences?.get(dueDate);
  return absence && `${describeAbsence(absence)} on the due date`;
}

export function aboveTotal(score: number, { totalPoints }: Assignment): Refusal {
  return { message: `${score} is more than the total of ${totalPoints}.`, asks: true };
}

/** The notice for a refused text whose cell is out of sight. */
export function notSaved(cell: Cell, refusal: Refusal) {
  const message = `Not saved: ${cellName(cell)}. ${refusal.message} It waits in the grid.`;
  return { message, severity: 'error' as const };
}

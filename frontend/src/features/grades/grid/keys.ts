// What each key does in the grid. They follow a spreadsheet's.
import type { KeyboardEvent } from 'react';
import { filled, shownText } from './clipboard';
import { cellAt, cellsIn, NAME_COLUMN, type Cell, type Place, type Sheet } from './sheet';
import type { Cursor } from './useCursor';
import type { Entries } from './useEntries';

export interface Grid {
  sheet: Sheet;
  cursor: Cursor;
  entries: Entries;
  /** Opens what lies behind a cell: a column's menu, a student's grades, or feedback. */
  open: (place: Place) => void;
  openRubric: (cell: Cell) => void;
}

const PAGE_ROWS = 15;

export function handleKey(event: KeyboardEvent, grid: Grid): void {
  if (event.nativeEvent.isComposing) return;
  const isHandled = grid.cursor.draft ? whileTyping(event, grid) : whileMoving(event, grid);
  if (isHandled) event.preventDefault();
}

function destination(event: KeyboardEvent, { sheet, cursor }: Grid): Place | undefined {
  const { row, column } = cursor.active;
  const [lastRow, lastColumn] = [sheet.rows.length - 1, sheet.assignments.length - 1];
  const far = event.ctrlKey || event.metaKey;
  const step = event.shiftKey ? -1 : 1;
  const places: Record<string, Place> = {
    ArrowUp: { column, row: far ? 0 : row - 1 },
    ArrowDown: { column, row: far ? lastRow : row + 1 },
    ArrowLeft: { row, column: far ? 0 : column - 1 },
    ArrowRight: { row, column: far ? lastColumn : column + 1 },
    PageUp: { column, row: Math.max(0, row - PAGE_ROWS) },
    PageDown: { column, row: row + PAGE_ROWS },
    Home: { row: far ? 0 : row, column: 0 },
    End: { row: far ? lastRow : row, column: lastColumn },
    Enter: { column, row: Math.max(0, row + step) },
    Tab: { row, column: column + step },
  };
  return places[event.key];
}

function whileTyping(event: KeyboardEvent, grid: Grid): boolean {
  const { cursor } = grid;
  if (event.key === 'Escape') {
    cursor.cancel();
    return true;
  }
  const sideways = ['ArrowLeft', 'ArrowRight'].includes(event.key) && cursor.draft?.keepsArrows;
  const next = destination(event, grid);
  if (!next || sideways === true || ['Home', 'End'].includes(event.key)) return false;

  cursor.commit(event.key === 'Enter' && !event.repeat);
  if (asksForDetails(event)) grid.open(cursor.active);
  else cursor.moveOn(next);
  return true;
}

function asksForDetails({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return (key === 'Enter' && (ctrlKey || metaKey)) || (key === 'F2' && shiftKey);
}

function whileMoving(event: KeyboardEvent, grid: Grid): boolean {
  const { sheet, cursor, entries } = grid;
  const { key } = event;
  const cell = cellAt(sheet, cursor.active);
  if (asksForDetails(event) || (!cell && ['Enter', ' '].includes(key))) {
    grid.open(cursor.active);
    return true;
  }

  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const goesBack = key === 'Enter' && event.shiftKey;
  if (cursor.isPastEnd && isPlain && !goesBack) {
    // Past the last cell, keys go to the surplus. Swallow Backspace too, or it would clear the last
    // student's score.
    if (cursor.surplus.take(key) || key === 'Backspace') return true;
  }

  const next = event.altKey ? undefined : destination(event, grid);
  if (next) {
    // Tab leaves the grid at either end of a row.
    const end = sheet.assignments.length + sheet.totals.length;
    if (key === 'Tab' && (next.column < NAME_COLUMN || next.column >= end)) return false;
    if (key === 'Enter') cursor.moveOn(next);
    else cursor.moveTo(next, event.shiftKey && key !== 'Tab');
    return true;
  }
  if (event.ctrlKey || event.metaKey) return shortcut(event, grid);
  if (!cell || event.altKey) return false;

  if (key === 'Escape') cursor.cancel();
  else if (key === 'F2') cursor.edit();
  else if (key === 'Delete' || key === 'Backspace') {
    entries.fill(filled(sheet, cursor.range, ''));
  } else if (key.length !== 1) return false;
  else if (key !== ' ') cursor.edit(key);
  else if (cell.result.assignment.rubric) grid.openRubric(cell);
  return true;
}

function shortcut({ key, shiftKey }: KeyboardEvent, { sheet, cursor, entries }: Grid): boolean {
  const last = { row: sheet.rows.length - 1, column: sheet.assignments.length - 1 };
  const actions: Record<string, () => void> = {
    z: shiftKey ? entries.redo : entries.undo,
    y: entries.redo,
    a: () => cursor.select({ row: 0, column: 0 }, last),
    d: () => {
      // With one row selected, it is filled from the row above.
      const { top, bottom } = cursor.range;
      const range = { ...cursor.range, top: top === bottom ? Math.max(0, top - 1) : top };
      const [first = [], ...rest] = cellsIn(sheet, range);
      const texts = first.map(shownText);
      entries.fill(
        rest.flatMap((row) => row.map((cell, place) => ({ cell, text: texts[place] ?? '' }))),
      );
    },
  };
  const action = actions[key.toLowerCase()];
  action?.();
  // After Undo, return to the last cell so that the teacher can type its score again.
  if (action === entries.undo && cursor.isPastEnd) cursor.moveTo(cursor.active);
  return action !== undefined;
}

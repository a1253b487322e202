// The grid's active cell, its selection, and the text being typed.
import { useState } from 'react';
import { today } from '@/lib/dates';
import { textOf } from './clipboard';
import {
  cellAt,
  cellName,
  firstUngraded,
  pinAt,
  placeOf,
  rangeOf,
  waitingCells,
  waitingIn,
  within,
  type Cell,
  type Place,
  type Sheet,
  type Waiting,
} from './sheet';
import { isUnfinished, type Entries } from './useEntries';
import { useOnLeave } from '@/ui/useOnLeave';
import { useSurplus } from './useSurplus';

/**
 * The text being typed. It has a `refusal` while it is a waiting text that has not been changed
 * yet.
 */
export interface Draft
  extends Pick<Waiting, 'text' | 'isAmended' | 'choice'>, Partial<Pick<Waiting, 'refusal'>> {
  /** Opened with F2 or a double click: Left and Right then move the caret. */
  keepsArrows: boolean;
  /** See `Typed`. */
  began: string;
}

export type Cursor = ReturnType<typeof useCursor>;

function draftOf(cell: Cell): Draft {
  const began = textOf(cell);
  return { ...(waitingIn(cell) ?? { text: began, isAmended: true }), keepsArrows: true, began };
}

/**
 * Where the cursor starts: in the assignment that a link names, or on a waiting text, or else at
 * the top of the latest assignment that is due.
 */
function opening(sheet: Sheet, linkedColumn: string) {
  const linked = firstUngraded(sheet, linkedColumn);
  if (linked) return { pin: pinAt(sheet, linked), draft: null };

  const all = waitingCells(sheet);
  const unfinished = all.find(({ refusal }) => isUnfinished(refusal));
  const latest = sheet.assignments.findLastIndex(({ dueDate }) => dueDate <= today());
  const place = (unfinished ?? all[0])?.place ?? { row: 0, column: Math.max(0, latest) };
  // Open the editor only on a half-typed score. Otherwise her next keys would be added to a refused
  // text.
  return { pin: pinAt(sheet, place), draft: unfinished ? draftOf(unfinished.cell) : null };
}

export function useCursor(sheet: Sheet, entries: Entries, linkedColumn: string) {
  const [start] = useState(() => opening(sheet, linkedColumn));
  const [pins, setPins] = useState({ active: start.pin, anchor: start.pin });
  const [typed, setDraft] = useState<Draft | null>(start.draft);
  /**
   * Whether the teacher has moved on from the last cell. What she types next belongs to no student.
   */
  const [isPastEnd, setIsPastEnd] = useState(false);
  const surplus = useSurplus();

  const found = placeOf(sheet, pins.active);
  const active = found ?? within(sheet, pins.active);
  const cell = cellAt(sheet, active);
  const isSettled = typed?.refusal !== undefined && !(cell && waitingIn(cell));
  // Text typed for a student or assignment that has gone must not land on another.
  const draft = found && !isSettled ? typed : null;

  function moveTo(wanted: Place, extend = false) {
    const pin = pinAt(sheet, within(sheet, wanted));
    setPins({ active: pin, anchor: extend ? pins.anchor : pin });
    setDraft(null);
    setIsPastEnd(false);
  }

  /** Moves to the cell for the next score, or sets `isPastEnd` if there is none. */
  function moveOn(wanted: Place) {
    // Typing never carries the cursor on into the subtotals.
    const column = cell ? Math.min(wanted.column, sheet.assignments.length - 1) : wanted.column;
    moveTo({ ...wanted, column });
    if (!cell || (wanted.row < sheet.rows.length && wanted.column < sheet.assignments.length))
      return;
    setIsPastEnd(true);
    surplus.startAfter(cellName(cell));
  }

  function select(from: Place, to: Place) {
    setPins({ active: pinAt(sheet, from), anchor: pinAt(sheet, to) });
    setIsPastEnd(false);
  }

  /**
   * Opens the editor. With `key`, that replaces the cell's text. Without, the existing text is
   * edited.
   */
  function edit(key?: string) {
    if (!cell) return;
    if (cell.standing.class.archived) {
      entries.refuse(`${cell.standing.class.name} is archived.`);
      return;
    }
    moveTo(active);
    setDraft(
      key === undefined ? draftOf(cell) : { text: key, keepsArrows: false, began: textOf(cell) },
    );
  }

  function change(text: string) {
    if (draft) setDraft({ ...draft, text, choice: undefined, refusal: undefined });
  }

  /**
   * Saves the text, or leaves it waiting if it is refused. Only Enter retries an unchanged waiting
   * text.
   */
  function commit(isByEnter = false) {
    if (!draft || !cell) return;
    const { text, isAmended, choice, refusal, began } = draft;
    if (!refusal || isByEnter)
      entries.enter({ cell, text, isAmended, choice, began }, refusal?.asks);
    setDraft(null);
  }

  /** Discards the text being typed, or else the cell's waiting text. */
  function cancel() {
    if (isPastEnd) surplus.dismiss();
    else if (cell && (!draft || draft.refusal)) entries.discard([cell]);
    moveTo(active);
  }

  useOnLeave(() => {
    if (!draft || !cell || draft.refusal) return;
    const { text, isAmended, began } = draft;
    entries.enterOnLeaving({ cell, text, isAmended, began });
    setDraft(null);
  });
  const range = rangeOf(active, placeOf(sheet, pins.anchor) ?? active);
  return {
    active,
    range,
    draft,
    isPastEnd,
    surplus,
    moveTo,
    moveOn,
    select,
    edit,
    change,
    commit,
    cancel,
  };
}

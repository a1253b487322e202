// The grid's active cell, its selection, and the text being typed.
import { useState } from 'react';
import { today } from '@/lib/dates';
import { textOf } from './clipboard';
import {
  cellAt,
  cellName,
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
import { useOnLeave } from './useOnLeave';
import { useSurplus } from './useSurplus';

/** It has a refusal while it is a waiting text that she has opened and not yet changed. */
export interface Draft
  extends Pick<Waiting, 'text' | 'isAmended'>, Partial<Pick<Waiting, 'refusal'>> {
  /** Opened with F2 or a double click: Left and Right then move the caret. */
  keepsArrows: boolean;
}

export type Cursor = ReturnType<typeof useCursor>;

function draftOf(cell: Cell): Draft {
  return { ...(waitingIn(cell) ?? { text: textOf(cell), isAmended: true }), keepsArrows: true };
}

/** On a text that waits, or else at the top of the latest assignment that is due. */
function opening(sheet: Sheet) {
  const all = waitingCells(sheet);
  const unfinished = all.find(({ refusal }) => isUnfinished(refusal));
  const latest = sheet.assignments.findLastIndex(({ dueDate }) => dueDate <= today());
  const place = (unfinished ?? all[0])?.place ?? { row: 0, column: Math.max(0, latest) };
  // Only half a score opens for typing. Her next keys must not join a text that was refused.
  return { pin: pinAt(sheet, place), draft: unfinished ? draftOf(unfinished.cell) : null };
}

export function useCursor(sheet: Sheet, entries: Entries) {
  const [start] = useState(() => opening(sheet));
  const [pins, setPins] = useState({ active: start.pin, anchor: start.pin });
  const [typed, setDraft] = useState<Draft | null>(start.draft);
  /** She has moved on from the last cell, so what she types next belongs to nobody. */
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

  /** To the cell for the next score, if there is one. */
  function moveOn(wanted: Place) {
    moveTo(wanted);
    if (!cell || (wanted.row < sheet.rows.length && wanted.column < sheet.assignments.length))
      return;
    setIsPastEnd(true);
    surplus.startAfter(cellName(cell));
  }

  function select(from: Place, to: Place) {
    setPins({ active: pinAt(sheet, from), anchor: pinAt(sheet, to) });
    setIsPastEnd(false);
  }

  /** With a key she types over the cell. Without one she edits what it shows. */
  function edit(key?: string) {
    if (!cell) return;
    if (cell.standing.class.archived) {
      entries.refuse(`${cell.standing.class.name} is archived.`);
      return;
    }
    moveTo(active);
    setDraft(key === undefined ? draftOf(cell) : { text: key, keepsArrows: false });
  }

  function change(text: string) {
    if (draft) setDraft({ ...draft, text, refusal: undefined });
  }

  /** Saves the text, or leaves it waiting. Only Enter tries a waiting text again. */
  function commit(isByEnter = false) {
    if (!draft || !cell) return;
    const { text, isAmended, refusal } = draft;
    if (!refusal || isByEnter) entries.enter({ cell, text, isAmended }, refusal?.asks);
    setDraft(null);
  }

  /** Takes back what she is typing, or else what waits in the cell. */
  function cancel() {
    if (isPastEnd) surplus.dismiss();
    else if (cell && (!draft || draft.refusal)) entries.discard([cell]);
    moveTo(active);
  }

  useOnLeave(() => {
    if (!draft || !cell || draft.refusal) return;
    entries.enterOnLeaving({ cell, text: draft.text, isAmended: draft.isAmended });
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

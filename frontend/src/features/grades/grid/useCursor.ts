// The grid's active cell, its selection, and the text being typed.
import { useState } from 'react';
import { today } from '@/lib/dates';
import { allCells, cellAt, pinAt, placeOf, rangeOf, within, type Place, type Sheet } from './sheet';
import type { Entries } from './useEntries';
import { useOnLeave } from './useOnLeave';
import type { Refusal } from './useRefusedTexts';

export interface Draft {
  text: string;
  /** Opened with F2 or a double click: Left and Right then move the caret. */
  isAmending: boolean;
  refusal?: Refusal;
}

export type Cursor = ReturnType<typeof useCursor>;

/** On a text that was refused and left, or else at the top of the latest assignment that is due. */
function opening(sheet: Sheet, entries: Entries) {
  const refused = entries.refusedAmong(allCells(sheet));
  if (!refused) {
    const latest = sheet.assignments.findLastIndex(({ dueDate }) => dueDate <= today());
    return { pin: pinAt(sheet, { row: 0, column: Math.max(0, latest) }), draft: null };
  }
  const { cell, text, refusal } = refused;
  const row = sheet.rows.findIndex(({ standing }) => standing === cell.standing);
  const column = cell.standing.results.indexOf(cell.result);
  return { pin: pinAt(sheet, { row, column }), draft: { text, refusal, isAmending: true } };
}

export function useCursor(sheet: Sheet, entries: Entries) {
  const [start] = useState(() => opening(sheet, entries));
  const [pins, setPins] = useState({ active: start.pin, anchor: start.pin });
  const [typed, setDraft] = useState<Draft | null>(start.draft);

  const found = placeOf(sheet, pins.active);
  const active = found ?? within(sheet, pins.active);
  // Text typed for a student or assignment that has gone must not land on another.
  const draft = found && typed;
  const cell = cellAt(sheet, active);

  function moveTo(wanted: Place, extend = false) {
    const pin = pinAt(sheet, within(sheet, wanted));
    setPins({ active: pin, anchor: extend ? pins.anchor : pin });
  }

  function select(from: Place, to: Place) {
    setPins({ active: pinAt(sheet, from), anchor: pinAt(sheet, to) });
  }

  function edit(text: string, isAmending: boolean) {
    moveTo(active);
    setDraft({ text, isAmending });
  }

  /** Whether the cursor may leave. Only Enter, which `confirms`, tries a refused text again. */
  function commit(confirms = false): boolean {
    if (!draft || !cell) return true;
    if (draft.refusal && !confirms) return false;
    const refusal = entries.enter(
      { cell, text: draft.text },
      confirms && draft.refusal?.asks === true,
    );
    setDraft(refusal && { ...draft, refusal });
    return refusal === null;
  }

  function cancel() {
    if (cell) entries.cancel(cell);
    setDraft(null);
  }

  useOnLeave(() => {
    if (!draft || !cell) return;
    const refusal = entries.enterOnLeaving({ cell, text: draft.text }, draft.refusal);
    setDraft(refusal && { ...draft, refusal });
  });
  const range = rangeOf(active, placeOf(sheet, pins.anchor) ?? active);
  return { active, range, draft, moveTo, select, edit, commit, cancel };
}

// Keeps what a cell refused, as a form keeps its draft, until it is corrected or cancelled.
import { use } from 'react';
import { draftStorageKey, readDraft, writeDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { textOf } from './clipboard';
import type { Cell } from './sheet';

export interface Refusal {
  message: string;
  /** Only her confirmation is lacking. */
  asks: boolean;
}

export interface Refused {
  text: string;
  refusal: Refusal;
}

/** `over` is what the cell held. A grade given since then, in any way, settles the matter. */
type Kept = Record<string, (Refused & { over: string }) | null | undefined>;

function nameOf({ standing, result }: Cell): string {
  return `${result.assignment.id}_${standing.student.id}`;
}

export function useRefusedTexts() {
  const key = draftStorageKey(use(DraftScope), 'refused-scores');

  function keep(cell: Cell, refused: Refused | null) {
    const all = readDraft(key) as Kept;
    all[nameOf(cell)] = refused && { ...refused, over: textOf(cell) };
    const names = Object.keys(all).filter((name) => all[name]);
    writeDraft(key, all, names);
  }

  function firstAmong(cells: Cell[]): (Refused & { cell: Cell }) | null {
    const all = readDraft(key) as Kept;
    for (const cell of cells) {
      const kept = all[nameOf(cell)];
      if (kept && kept.over === textOf(cell)) return { ...kept, cell };
    }
    return null;
  }
  return { keep, firstAmong };
}

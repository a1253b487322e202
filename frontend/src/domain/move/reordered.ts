// Finds why a move changes a level although the evidence is the same: it counts in another order.
import type { Piece } from './pieces';

export interface Reordered {
  /** The work that takes another place because the classes have it due on different days. */
  byDueDate: { title: string; from: string; to: string }[];
  /** The titles of the work that only changes places with other evidence of its own day. */
  withinDay: string[];
}

export const SAME_ORDER: Reordered = { byDueDate: [], withinDay: [] };

/** Both lists are in the order in which they count. */
export function reordered(before: Piece[], after: Piece[]): Reordered {
  const pairs = before.flatMap((was) => {
    const place = after.findIndex(({ identity }) => identity === was.identity);
    const now = after[place];
    return now ? { was, now, place } : [];
  });
  const swaps = pairs.flatMap((first, index) =>
    pairs
      .slice(index + 1)
      .filter(({ was }) => was.standard.standardId === first.was.standard.standardId)
      .filter(({ place }) => place < first.place)
      .map((second) => [first, second]),
  );

  const byDueDate = new Map<string, Reordered['byDueDate'][number]>();
  const withinDay = new Set<string>();
  for (const swap of swaps) {
    const isRedated = swap.some(({ was, now }) => was.values.date !== now.values.date);
    for (const { was, now } of swap) {
      if (!now.assignment) continue;
      const { id, title, dueDate: to } = now.assignment;
      const from = was.assignment?.dueDate ?? was.values.date;
      if (!isRedated) withinDay.add(title);
      else if (was.values.date !== now.values.date) byDueDate.set(id, { title, from, to });
    }
  }
  return { byDueDate: [...byDueDate.values()], withinDay: [...withinDay] };
}

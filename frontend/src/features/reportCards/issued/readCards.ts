// Fetches issued cards for printing, a batch at a time. It gives all of them, or it fails.
import type { Schemas } from '@/domain/records/records';

export type IssuedCard = Schemas['IssuedCard'];

/** The most that the server gives at once. */
const BATCH = 100;

export function toPrintable({ card, ...issued }: IssuedCard) {
  return { card, issued };
}

interface Reading {
  ids: string[];
  /** The cards fetched so far, by id. It is added to, so a retry goes on where it failed. */
  fetched: Map<string, IssuedCard>;
  read: (ids: string[]) => Promise<IssuedCard[]>;
  onProgress: (count: number) => void;
  signal: AbortSignal;
}

export async function readCards({ ids, fetched, read, onProgress, signal }: Reading) {
  const lacking = ids.filter((id) => !fetched.has(id));
  for (let start = 0; start < lacking.length; start += BATCH) {
    onProgress(ids.length - lacking.length + start);
    const batch = await read(lacking.slice(start, start + BATCH));
    signal.throwIfAborted();
    for (const card of batch) fetched.set(card.id, card);
  }
  return ids.map((id) => {
    const card = fetched.get(id);
    if (!card || card.isReplaced) throw new Error('A card has changed since the list was loaded.');
    return toPrintable(card);
  });
}

// Edits as the outbox holds them, and as they are sent.
import { namesIn } from '@/domain/records/recordNames';
import type { Edit } from '@/domain/records/edits';
import { setOver } from '@/domain/records/joinFinals';
import { recordOf, valuesSeen } from '@/domain/records/newerValues';
import type { Records, Schemas } from '@/domain/records/records';
import { replay, versionSeen } from '@/domain/records/replay';
import { newId } from '@/lib/ids';
import type { Batch, QueuedEdit } from './Outbox';

/** `shown` is what her screen shows, with her unsent edits. */
export function toQueued(shown: Records, edits: (Edit & { baseVersion?: number })[]): QueuedEdit[] {
  const group = edits.length > 1 ? newId() : undefined;
  // Look names up after replaying the group, since one edit may refer to a record that another
  // creates.
  const named = group ? replay(shown, [{ at: '', edits }]) : shown;
  return edits.map((edit) => ({
    ...edit,
    set: edit.seen ? setOver(recordOf(shown, edit), edit) : edit.set,
    opId: newId(),
    group,
    // A retried edit keeps its original `baseVersion`. The teacher typed it without seeing anything
    // that has been saved since.
    baseVersion: Math.min(
      versionSeen(shown, edit),
      (edit.typedAt ? edit.baseVersion : null) ?? Infinity,
    ),
    seen: valuesSeen(shown, edit),
    names: { ...edit.names, ...namesIn(named, edit) },
  }));
}

/** `waiting` is the whole outbox, oldest first. */
export function toOperations(batches: Batch[], waiting: Batch[]): Schemas['Operation'][] {
  const now = Date.now();
  const ageOf = (at: string) => Math.max(now - Date.parse(at), 0) || 0;
  // Never give an earlier edit a smaller age than a later one, even if the clock was set back.
  const ages = new Map<string, number>();
  let oldest = 0;
  for (const { key, at } of waiting.toReversed()) {
    oldest = Math.max(oldest, ageOf(at));
    ages.set(key, oldest);
  }

  return batches.flatMap(({ key, at, edits }) =>
    edits.map(({ typedAt, ...edit }) => {
      delete edit.creates;
      delete edit.names;
      return { ...edit, age: typedAt ? ageOf(typedAt) : (ages.get(key) ?? ageOf(at)) };
    }),
  );
}

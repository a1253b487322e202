// Reads the marks that this browser keeps because they are not submitted yet.
import type { RollCall } from '@/domain/attendance/meeting';
import { pendingOf, type Changes } from '@/domain/attendance/unsubmitted';
import type { Records } from '@/domain/records/records';
import { draftStorageKey, readDraft } from '@/ui/forms/drafts';

export interface RollDraft {
  roll: RollCall;
  changes: Changes;
}

/** By the meeting's address. */
type Drafts = Record<string, RollDraft>;

export const rollDraftsKey = (scope: string) => draftStorageKey(scope, 'attendance');

export const draftsAt = (key: string) => readDraft(key) as Drafts;

/** Leaves out a draft whose class is gone, or whose marks have all been saved by someone. */
export function stillWaiting(records: Records, drafts: RollDraft[]): RollDraft[] {
  return drafts.filter(({ roll, changes }) => {
    const inClass = records.class[roll.classId];
    const isOpen = inClass && !inClass.deletedAt && !inClass.archived;
    return isOpen && pendingOf(records, roll, changes).length > 0;
  });
}

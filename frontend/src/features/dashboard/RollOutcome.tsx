// How a meeting's attendance stands. The dashboard opens without this, and fetches it afterwards.
import { use } from 'react';
import type { RollCall } from '@/domain/attendance/meeting';
import { tallyOf } from '@/domain/attendance/tally';
import { useAllRecords } from '@/sync/hooks';
import { DraftScope } from '@/ui/forms/DraftScope';
import { draftsAt, rollDraftsKey, stillWaiting } from '@/widgets/attendance/rollDrafts';

/** `children` is what the link says without it. */
export function RollOutcome({ roll, children }: { roll: RollCall; children: string }) {
  const records = useAllRecords();
  const drafts = Object.values(draftsAt(rollDraftsKey(use(DraftScope))));
  const isWaiting = stillWaiting(records, drafts).some(
    ({ roll: { classId, date, meeting } }) =>
      classId === roll.classId && date === roll.date && meeting === roll.meeting,
  );
  if (isWaiting) return 'Not submitted';
  const tally = tallyOf(records, roll);
  return tally ? `${children}: ${tally}` : children;
}

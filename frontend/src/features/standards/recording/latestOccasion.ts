// The occasion on which recording starts.
import type { Records } from '@/domain/records/records';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { occasionsOf, type Occasion } from '@/domain/standards/marking';
import { today } from '@/lib/dates';

/** The day's latest, so that she can come back to a list and finish it. Else a new one with no title. */
export function latestOccasion(
  records: Records,
  { classId, standardId }: ClassStandard,
  date = today(),
): Occasion {
  const begun = occasionsOf(records, classId, standardId).findLast((each) => each.date === date);
  return { classId, standardId, date, title: begun?.title ?? '' };
}

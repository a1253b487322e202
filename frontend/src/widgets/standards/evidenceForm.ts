// What the forms that record a level share.
import { lockReason } from '@/domain/schedule/calendar';
import type { Class } from '@/domain/records/records';
import type { Scale } from '@/domain/standards/scale';
import { isDay, today } from '@/lib/dates';

export const TITLE_LENGTH = 200;

export function levelOptions({ levels }: Scale) {
  return levels.map(({ name }, place) => ({ value: String(place + 1), label: name }));
}

/** Why no level can be recorded on this date, if none can. A teacher's own record has no class. */
export function dateProblem(inClass: Class | undefined, date: string): string | null {
  if (!isDay(date) || date < '1900') return 'Enter a date';
  return date > today() ? 'This date is in the future' : lockReason(inClass, date);
}

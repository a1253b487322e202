// Between a moment and what the school's calendar and clock show at it.
import { countedZone, dayAt, formatMoment, isDay, timeAt } from './dates';
import { disguise } from './language/testLanguage';
import { translator } from './words';

const DAY_MS = 86_400_000;
const TIME_SHAPE = /^([01]\d|2[0-3]):[0-5]\d$/;

/** Such as '2027-03-14T08:05'. */
function clockAt(moment: number): string {
  return `${dayAt(moment)}T${timeAt(moment)}`;
}

/**
 * The timestamp at which the school's clock shows this day and time, such as '08:05'. It is null if
 * there is none, as at 2:30 on the night when clocks go forward. Of a time that comes twice, it is
 * the first.
 */
export function momentAt(day: string, time: string): string | null {
  if (!isDay(day) || !TIME_SHAPE.test(time)) return null;
  const wanted = `${day}T${time}`;
  const asUtc = Date.parse(`${wanted}Z`);
  // Clocks may change on that day, so try the offsets of the day before and the day after.
  const found = [asUtc - DAY_MS, asUtc + DAY_MS]
    .map((near) => asUtc - (Date.parse(`${clockAt(near)}Z`) - near))
    .find((moment) => clockAt(moment) === wanted);
  return found === undefined ? null : new Date(found).toISOString();
}

/** As `formatMoment`, but on the school's clock. */
export function formatSchoolMoment(moment: string, pattern?: string): string {
  return formatMoment(clockAt(Date.parse(moment)), pattern);
}

/** The name of the school's zone in the page's language, such as 'Central Time'. */
export function zoneName(): string {
  const options = { timeZone: countedZone(), timeZoneName: 'longGeneric' } as const;
  const parts = new Intl.DateTimeFormat(translator?.code ?? 'en-US', options).formatToParts();
  const name = parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
  const shown = name === 'GMT' || name === 'GMT+00:00' ? 'UTC' : name;
  return translator?.code === 'qps' ? disguise(shown) : shown;
}

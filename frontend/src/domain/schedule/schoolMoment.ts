// A moment in words, on the school's clock wherever the browser is.
import { dayAt, formatDay, timeAt } from '@/lib/dates';
import { formatTime } from './agenda';

export function onSchoolClock(moment: string): string {
  return `${formatDay(dayAt(moment))} ${formatTime(timeAt(Date.parse(moment)))}`;
}

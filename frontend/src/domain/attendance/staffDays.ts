// A student's day as the server describes it to the office, in words.
import { formatDay } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { t } from '@/lib/words';
import type { Schemas } from '../records/records';
import { formatTime } from '../schedule/agenda';
import { labelOf, type Marked } from './codes';
import { lateArrival, type OfficeEntry } from './meeting';
import type { AttendanceSettings } from './settings';

export type StaffDay = Schemas['AttendanceDay'];
export type StaffMeeting = Schemas['AttendedMeeting'];
/** The office's mark with its note, which the classes' copies leave out. */
export type NotedEntry = Schemas['OfficeEntry'];

/** Without a code it uses plain words. The school's first excused code may be a cause, as Illness is. */
export function markInWords(settings: AttendanceSettings, marked: Marked): string {
  if (marked.code) return labelOf(settings, marked).name;
  const state = capitalize(marked.state ?? 'present');
  return marked.excused ? `${state}, excused` : state;
}

export function officeInWords(settings: AttendanceSettings, entry: OfficeEntry): string {
  if (entry.state) return markInWords(settings, entry);
  const { arrivedAt, leftAt, excused } = entry;
  const late = lateArrival(entry);
  const parts = [
    late && `arrived at ${formatTime(late)}`,
    leftAt && `left at ${formatTime(leftAt)}`,
    arrivedAt && !late && `came back at ${formatTime(arrivedAt)}`,
    excused && 'excused',
  ];
  return capitalize(parts.filter(Boolean).join(', '));
}

/** Whether she left during the day, and did not come back. */
export function hasLeftEarly({ office }: StaffDay): boolean {
  if (!office?.mark.leftAt) return false;
  return !office.mark.arrivedAt || lateArrival(office.mark) !== null;
}

/** What the day counts as. */
export function dayInWords(settings: AttendanceSettings, day: StaffDay): string {
  if (day.office?.mark.state) return markInWords(settings, day.office.mark);
  if (day.state === 'absent' || day.state === 'tardy') return markInWords(settings, day);
  if (hasLeftEarly(day)) return 'Left early';
  const hasMissed = day.meetings.some(({ state }) => state === 'absent');
  return hasMissed || day.office ? 'Missed part of the day' : 'Present';
}

/** What counts for one meeting, and the class's own mark where the office's stands over it. */
export function meetingInWords(settings: AttendanceSettings, day: StaffDay, meeting: StaffMeeting) {
  const { mark, byOffice, state, excused } = meeting;
  const arrival = mark?.arrivedAt ? ` at ${formatTime(mark.arrivedAt)}` : '';
  const inClass = markInWords(settings, mark?.state ? mark : {}) + arrival;
  if (!byOffice) return inClass;
  const counted = markInWords(settings, { state, excused, code: day.office?.mark.code });
  return mark?.state ? `${counted} (the class marked ${inClass})` : counted;
}

export function runInWords(firstDay: string, lastDay: string): string {
  const inWords = (day: string) => formatDay(day, 'EEE, MMM d');
  if (firstDay === lastDay) return inWords(firstDay);
  return t('{firstDay} to {lastDay}', { firstDay: inWords(firstDay), lastDay: inWords(lastDay) });
}

// A marked day in words, with its times and notes.
import { labelOf } from '@/domain/attendance/codes';
import type { Day } from '@/domain/attendance/days';
import { lateArrival, type Attended, type OfficeEntry } from '@/domain/attendance/meeting';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { formatTime } from '@/domain/schedule/agenda';
import { capitalize } from '@/lib/text';

/** Such as 'Excused absence' or 'Out at 1:30 PM, back at 2:15 PM'. */
export function officeWords(settings: AttendanceSettings, office: OfficeEntry): string {
  const { state, arrivedAt, leftAt, excused } = office;
  const late = lateArrival(office);
  const parts = [
    state && labelOf(settings, office).name,
    late && `arrival at ${formatTime(late)}`,
    leftAt && `out at ${formatTime(leftAt)}`,
    arrivedAt && !late && `back at ${formatTime(arrivedAt)}`,
    !state && excused && 'excused',
  ];
  return capitalize(parts.filter(Boolean).join(', '));
}

/** In the school's own code, where a meeting's mark decided the day. */
export function nameOfDay(settings: AttendanceSettings, day: Day): string {
  const deciding = day.meetings.find(
    ({ state, excused }) => state === day.state && (state === 'present' || excused === day.excused),
  );
  const code = settings.codes.find(({ id, state }) => id === deciding?.code && state === day.state);
  return labelOf(settings, { state: day.state, excused: day.excused, code: code?.id }).name;
}

export function detailsOf(settings: AttendanceSettings, { meetings, office }: Day): string[] {
  function ofMeeting({ roll, mark, state, excused, byOffice }: Attended, place: number) {
    const when = roll.startsAt ? formatTime(roll.startsAt) : `Meeting ${place + 1}`;
    const arrivedAt = !byOffice && state === 'tardy' && mark?.arrivedAt;
    return [
      meetings.length > 1 && `${when}: ${labelOf(settings, { state, excused }).name}`,
      arrivedAt && `Came at ${formatTime(arrivedAt)}`,
      mark?.note,
    ];
  }
  const details = [
    ...meetings.flatMap(ofMeeting),
    office && (office.state ? 'Marked by the office' : `Office: ${officeWords(settings, office)}`),
  ];
  return details.flatMap((detail) => (detail ? [detail] : []));
}

// Marks in words, as a teacher reads them.
import { capitalize } from '@/lib/text';
import { formatTime } from '../schedule/agenda';
import { labelOf } from './codes';
import type { Marking } from './marking';
import { lateArrival, type Attended, type OfficeEntry } from './meeting';
import type { AttendanceSettings } from './settings';

/** Such as 'Tardy at 8:12 AM'. */
export function markingWords(settings: AttendanceSettings, marking: Partial<Marking>): string {
  const { name } = labelOf(settings, marking);
  return marking.arrivedAt ? `${name} at ${formatTime(marking.arrivedAt)}` : name;
}

/** Such as 'Excused absence', 'Arrival 9:40 AM' or 'Early leave 1:15 PM'. */
export function officeWords(settings: AttendanceSettings, office: OfficeEntry): string {
  const { state, arrivedAt, leftAt } = office;
  const late = lateArrival(office);
  const parts = [
    state && labelOf(settings, office).name,
    late && `arrival ${formatTime(late)}`,
    leftAt && `early leave ${formatTime(leftAt)}`,
    arrivedAt && !late && `back ${formatTime(arrivedAt)}`,
  ];
  return capitalize(parts.filter(Boolean).join(', '));
}

/** Such as '2 absent, 1 tardy'. */
export function tallyWords(attended: readonly Pick<Attended, 'state'>[]): string {
  const parts = (['absent', 'tardy'] as const).flatMap((state) => {
    const { length } = attended.filter((it) => it.state === state);
    return length > 0 ? `${length} ${state}` : [];
  });
  return parts.join(', ') || 'all present';
}

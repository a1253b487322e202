// The address at which one meeting's attendance is taken.
import type { RollCall } from '@/domain/attendance/meeting';

export function takingAddress({ classId, date, meeting }: RollCall): string {
  return `/attendance?class=${classId}&date=${date}&meeting=${meeting}`;
}

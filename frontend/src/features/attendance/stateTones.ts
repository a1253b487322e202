// The color of each state. A letter or a word always says the same.
import type { AttendanceState } from '@/domain/attendance/rules';
import type { Tone } from '@/ui/theme/colors';

export const STATE_TONES: Record<AttendanceState, Tone> = {
  present: 'success',
  tardy: 'warning',
  absent: 'error',
};

// The fields of a roll call or a mark in words, for an edit that was refused, replaced or undone.
import { formatDay } from '@/lib/dates';
import type { Values } from '@/lib/values';
import type { Kind } from '../records/records';
import { formatTime } from '../schedule/agenda';

export const ATTENDANCE_KINDS: Kind[] = ['rollCall', 'attendanceMark', 'officeMark'];

const TIMES = { startsAt: 'Time', arrivedAt: 'Arrived at', leftAt: 'Left at' };

/** Which meeting it is. It comes from the stored record if the edit does not say. */
function meetingLines({ date, meeting }: Values): string[] {
  const day = typeof date === 'string' ? [`Date: ${formatDay(date)}`] : [];
  const isLater = typeof meeting === 'number' && meeting > 0;
  return isLater ? [...day, `Meeting of that day: ${meeting + 1}`] : day;
}

export function attendanceLines(stored: Values | undefined, set: Values = {}): string[] {
  const record = { ...stored, ...set };
  const lines = meetingLines(record);
  if (['state', 'excused', 'code'].some((field) => field in set)) {
    const state = typeof record.state === 'string' ? record.state : 'present';
    lines.push(`Mark: ${state}${record.excused ? ', excused' : ''}`);
  }
  for (const [field, name] of Object.entries(TIMES)) {
    const time = set[field];
    if (typeof time === 'string') lines.push(`${name}: ${formatTime(time)}`);
  }
  if ('note' in set) lines.push(`Note: ${typeof set.note === 'string' ? set.note : 'blank'}`);
  return lines;
}

// What a register's columns and cells are called.
import { meetingName } from '@/domain/attendance/classMeetings';
import { labelOf, offeredCodes } from '@/domain/attendance/codes';
import { markingWords, officeWords } from '@/domain/attendance/markWords';
import { SIGNS, type RegisterCell, type RegisterColumn } from '@/domain/attendance/register';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { formatDay } from '@/lib/dates';

export function columnName({ roll, sharesDay }: RegisterColumn, pattern = 'EEE, MMM d'): string {
  const day = formatDay(roll.date, pattern);
  return sharesDay ? `${day}, ${meetingName(roll)}` : day;
}

export function statusWords({ status, closedFor }: RegisterColumn): string {
  if (closedFor) return `No school: ${closedFor}`;
  if (status === 'future') return 'Still to come';
  return status === 'taken' ? 'Taken' : 'Not taken';
}

export function cellWords(cell: RegisterCell, settings: AttendanceSettings): string {
  const { column, isEnrolled, attended, office } = cell;
  if (!isEnrolled && !column.closedFor) return 'Not in this class';
  const parts = [statusWords(column)];
  if (attended) {
    const { byOffice, mark } = attended;
    parts[0] = byOffice ? labelOf(settings, attended).name : markingWords(settings, mark ?? {});
    if (mark?.note) parts.push(`Note: ${mark.note}`);
  }
  if (office) parts.push(`Office: ${officeWords(settings, office)}`);
  return parts.join('. ');
}

export function legendOf(settings: AttendanceSettings): string {
  return [
    'P Present',
    ...offeredCodes(settings).map(({ letter, name }) => `${letter} ${name}`),
    `${SIGNS.closed} No school`,
    `${SIGNS.notEnrolled} Not in this class`,
    'In brackets: the office’s mark for a meeting not taken',
  ].join(' · ');
}

// What the office's Excuse changes. It excuses what she missed, and leaves alone what she attended.
import { codeMeaning, markedAs } from './codes';
import type { AttendanceState } from './rules';
import type { AttendanceSettings } from './settings';
import type { NotedEntry, StaffDay, StaffMeeting } from './staffDays';

/** A class's own mark, which gets another code of the same state. */
export interface Recoding {
  classId: string;
  meeting: number;
  state: AttendanceState;
  code: string;
  formerCode: string;
}

export interface Excusing {
  /** The office's new mark. Null where it stays as it is. */
  office: NotedEntry | null;
  meetings: Recoding[];
}

function excusedAs(settings: AttendanceSettings, state: AttendanceState): NotedEntry {
  return { ...markedAs(codeMeaning(settings, state, true) ?? null), state, excused: true };
}

function officeExcuse(settings: AttendanceSettings, day: StaffDay): NotedEntry | null {
  const entry = day.office?.mark;
  if (!entry) {
    // A mark for the whole day would also stand over the meetings that she attended.
    const missedAll = day.meetings.every(({ state }) => state === 'absent');
    const isUnexcused = day.state === 'absent' && !day.excused;
    return missedAll && isUnexcused ? excusedAs(settings, 'absent') : null;
  }
  if (entry.excused === true || entry.state === 'present') return null;
  return { ...entry, ...(entry.state ? excusedAs(settings, entry.state) : { excused: true }) };
}

function recoding(settings: AttendanceSettings, attended: StaffMeeting): Recoding[] {
  const { classId, meeting, state, excused, byOffice, mark } = attended;
  if (byOffice || excused || state === 'present') return [];
  const code = codeMeaning(settings, state, true)?.id;
  const formerCode = mark?.code ?? codeMeaning(settings, state)?.id;
  return code && formerCode ? [{ classId, meeting, state, code, formerCode }] : [];
}

/** Null when there is nothing to excuse, or the school has no excused code for it. */
export function excusingOf(settings: AttendanceSettings, day: StaffDay): Excusing | null {
  const office = officeExcuse(settings, day);
  const meetings = office?.state ? [] : day.meetings.flatMap((each) => recoding(settings, each));
  return office || meetings.length > 0 ? { office, meetings } : null;
}

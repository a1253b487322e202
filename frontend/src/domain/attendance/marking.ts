// What a teacher enters for one student at one meeting, and the edit that saves it.
import { isSameValue } from '@/lib/values';
import { setForStudent, type Edit, type Undoable } from '../records/edits';
import { codeMeaning, markedAs } from './codes';
import type { Mark, RollCall } from './meeting';
import type { AttendanceSettings, Code } from './settings';

export type Marking = Required<Pick<Mark, 'state' | 'excused' | 'code' | 'arrivedAt' | 'note'>>;

/** These four mean something only together, so they are compared and saved as one. */
export function statusOf({ state, excused, code, arrivedAt }: Marking) {
  return { state, excused, code, arrivedAt };
}

export function markingOf(mark: Partial<Mark> = {}): Marking {
  const { state = null, excused = false, code = null, arrivedAt = null, note = null } = mark;
  return { state, excused, code, arrivedAt, note };
}

/** A null code is present. Only a tardy has a time: the one it had, or else `now`. */
export function withCode(marking: Marking, code: Code | null, now: string | null): Marking {
  const time = marking.state === 'tardy' ? marking.arrivedAt : now;
  return { ...marking, ...markedAs(code), arrivedAt: code?.state === 'tardy' ? time : null };
}

/** The code after one more tap: present, absent, tardy, and present again. */
export function nextCode({ state }: Marking, settings: AttendanceSettings): Code | null {
  if (state === 'tardy') return null;
  return codeMeaning(settings, state === 'absent' ? 'tardy' : 'absent') ?? null;
}

/** Sets only what differs, so that a colleague's note survives a change of mark. */
export function markEdits(roll: RollCall, studentId: string, from: Marking, to: Marking): Edit[] {
  if (isSameValue(from, to)) return [];
  const { classId, date, meeting } = roll;
  const status = isSameValue(statusOf(from), statusOf(to)) ? {} : statusOf(to);
  const note = from.note === to.note ? {} : { note: to.note };
  const key = { classId, studentId, date, meeting };
  return [setForStudent('attendanceMark', { ...key, ...status, ...note })];
}

export function correction(
  roll: RollCall,
  studentId: string,
  from: Marking,
  to: Marking,
): Undoable {
  return {
    edits: markEdits(roll, studentId, from, to),
    undo: markEdits(roll, studentId, to, from),
  };
}

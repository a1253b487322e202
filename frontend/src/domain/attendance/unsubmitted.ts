// Marks that a teacher has entered and not submitted, laid over what is saved by now.
import { isSameValue } from '@/lib/values';
import { create, type Edit } from '../records/edits';
import type { Records } from '../records/records';
import { isTakenAlready } from './classMeetings';
import { markEdits, markingOf, statusOf, type Marking } from './marking';
import type { RollCall } from './meeting';
import { markIn, rollsOf } from './rolls';

export interface Change {
  /** What was saved when she made the change. */
  seen: Marking;
  wanted: Marking;
}

/** By student id. */
export type Changes = Record<string, Change>;

export interface Pending {
  studentId: string;
  saved: Marking;
  /** Her change, with whatever else has been saved since. */
  marking: Marking;
  /** Whether it would replace something that was saved after she made it. */
  clashes: boolean;
}

export function savedMarking(records: Records, roll: RollCall, studentId: string): Marking {
  return markingOf(markIn(rollsOf(records, roll.classId), studentId, roll.date, roll.meeting));
}

function laidOver(saved: Marking, { seen, wanted }: Change) {
  function settle<Part>(partOf: (marking: Marking) => Part) {
    const [before, hers, theirs] = [partOf(seen), partOf(wanted), partOf(saved)];
    if (isSameValue(hers, before)) return { part: theirs, clashes: false };
    return { part: hers, clashes: !isSameValue(theirs, before) && !isSameValue(theirs, hers) };
  }
  const [status, note] = [settle(statusOf), settle((marking) => marking.note)];
  return { marking: { ...status.part, note: note.part }, clashes: status.clashes || note.clashes };
}

/** The changes that still differ from what is saved. */
export function pendingOf(records: Records, roll: RollCall, changes: Changes): Pending[] {
  return Object.entries(changes).flatMap(([studentId, change]) => {
    const saved = savedMarking(records, roll, studentId);
    const { marking, clashes } = laidOver(saved, change);
    return isSameValue(marking, saved) ? [] : { studentId, saved, marking, clashes };
  });
}

/**
 * Save each edit by itself, so that one refused mark does not take the others with it. The roll call
 * comes last, or the office would for a moment see everyone present.
 */
export function submission(records: Records, roll: RollCall, changes: Changes): Edit[] {
  const marks = pendingOf(records, roll, changes).flatMap(({ studentId, saved, marking }) =>
    markEdits(roll, studentId, saved, marking),
  );
  if (isTakenAlready(records, roll)) return marks;
  const { classId, date, meeting, wholeDay, startsAt, endsAt } = roll;
  return [...marks, create('rollCall', { classId, date, meeting, wholeDay, startsAt, endsAt })];
}

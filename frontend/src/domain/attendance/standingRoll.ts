// Whether a meeting's attendance has been taken. The dashboard loads this, so it stays small.
import { rosterClasses } from '../classes/sharedRoster';
import { live } from '../records/live';
import type { Class, Records } from '../records/records';

/** The meeting's own roll call, or the day's from a class with the same roster. */
export function standingRoll(records: Records, inClass: Class, date: string, meeting: number) {
  const rolls = live(records, 'rollCall').filter((roll) => roll.date === date);
  const sharing = rosterClasses(records, inClass).map(({ id }) => id);
  return (
    rolls.find((roll) => roll.classId === inClass.id && roll.meeting === meeting) ??
    rolls.find((roll) => roll.wholeDay && sharing.includes(roll.classId))
  );
}

// Picks students at random, in rounds in which each has one turn.
import type { Undoable } from '../records/edits';
import type { Records } from '../records/records';
import { anyOf, type Random } from './arrange';
import { placesOf } from './chart';
import type { Member } from './roster';
import { changePlaces, type PlaceChange } from './steps';

/** The round of the latest turn, and who of those `present` has had none in it. */
export function roundOf(members: Member[], present: Member[]) {
  const round = Math.max(1, ...members.map(({ pickedInRound }) => pickedInRound));
  return { round, waiting: present.filter(({ pickedInRound }) => pickedInRound < round) };
}

/**
 * A round ends when everyone present has had a turn. A student who was absent for hers goes first
 * when she is back. Null if nobody is present.
 */
export function nextTurn(members: Member[], present: Member[], random: Random, lastId?: string) {
  const { round, waiting } = roundOf(members, present);
  if (waiting.length === 0) {
    const others = present.filter(({ id }) => id !== lastId);
    const member = anyOf(others, random) ?? present[0];
    return member ? { member, round: round + 1 } : null;
  }
  // After the second round, a student who never had a turn is new to the class, and is owed none.
  const isOwed = ({ pickedInRound }: Member) =>
    pickedInRound < round - 1 && (pickedInRound > 0 || round === 2);
  const member = anyOf(waiting.filter(isOwed), random) ?? anyOf(waiting, random);
  return member ? { member, round } : null;
}

/** It also clears the turns of students who have left, in case they come back. */
export function startOver(records: Records, classId: string): Undoable {
  const studentIds = [...placesOf(records, classId).keys()];
  const changes = studentIds.map((id): PlaceChange => [id, { pickedInRound: 0 }]);
  return changePlaces(records, classId, changes);
}

// Who should sit in front, and who should be kept apart. None of it may show on a projector.
import type { Undoable } from '../records/edits';
import type { Records } from '../records/records';
import type { Desk, Seating } from './chart';
import { areNeighbors } from './rooms';
import { membersOf, type Member } from './roster';
import { changePlaces, type PlaceChange } from './steps';

export interface Needs {
  inFront: string[];
  /** No two students of one set should be neighbors, or share a group. */
  apart: { setId: string; studentIds: string[] }[];
}

export function mustBeApart(a: Member, b: Member): boolean {
  return a.keptApart.some((id) => b.keptApart.includes(id));
}

/** It leaves out a set of which only one student is still in the class. */
export function needsOf(members: Member[]): Needs {
  const idsOf = (test: (member: Member) => boolean) => members.filter(test).map(({ id }) => id);
  const sets = [...new Set(members.flatMap(({ keptApart }) => keptApart))].map((setId) => ({
    setId,
    studentIds: idsOf(({ keptApart }) => keptApart.includes(setId)),
  }));
  return {
    inFront: idsOf(({ sitsInFront }) => sitsInFront),
    apart: sets.filter(({ studentIds }) => studentIds.length > 1),
  };
}

/** A set that `needsOf` leaves out is kept, for the day when the other student comes back. */
export function setNeeds(records: Records, classId: string, { inFront, apart }: Needs): Undoable {
  const members = membersOf(records, classId);
  const shown = new Set(needsOf(members).apart.map(({ setId }) => setId));
  const changes = members.map(({ id, keptApart }): PlaceChange => {
    const hers = apart.filter(({ studentIds }) => studentIds.includes(id)).map((it) => it.setId);
    const kept = keptApart.filter((setId) => hers.includes(setId) || !shown.has(setId));
    const values = {
      sitsInFront: inFront.includes(id),
      keptApart: [...new Set([...kept, ...hers])],
    };
    return [id, values];
  });
  return changePlaces(records, classId, changes);
}

/** How many rows behind the room's first row of desks this one is. */
export function rowsBack(desk: Desk, desks: Desk[]): number {
  return desk.y - Math.min(...desks.map(({ y }) => y));
}

/** A sentence for each need that the chart does not meet. They name students. */
export function unmetNeeds({ desks, sitters }: Seating<Member>): string[] {
  const seated = desks.flatMap((desk) => {
    const member = sitters.get(desk.id);
    return member ? { desk, member } : [];
  });
  return seated.flatMap(({ desk, member }, place) => {
    const tooClose = seated
      .slice(place + 1)
      .filter((other) => areNeighbors(desk, other.desk) && mustBeApart(member, other.member))
      .map((other) => `${member.label} sits next to ${other.member.label}.`);
    const isTooFar = member.sitsInFront && rowsBack(desk, desks) > 0;
    return isTooFar ? [`${member.label} is not in the front row.`, ...tooClose] : tooClose;
  });
}

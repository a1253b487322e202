// Notices the evidence that a move by the school left in a student's former class.
import type { Records } from '../records/records';
import { identitiesFor, type SameWork } from './identities';
import { givenByWork, isLive, piecesOf, recordsIn } from './pieces';
import type { Crossing } from './terms';
import { cameFrom, removedStandards } from './unwanted';

/** Whether the class that she left has released evidence that never came to the one she is in. */
export function isEvidenceWaiting(
  records: Records,
  { own, theirs }: Pick<Crossing, 'own' | 'theirs'>,
  alsoSame: SameWork[],
): boolean {
  const identities = identitiesFor(records, own.student.id, alsoSame);
  const given = givenByWork(records, theirs, identities);
  const there = recordsIn(records, theirs);
  // A copy in the trash was deleted on purpose, unless all are: then the bringing was undone.
  const hasBrought = there.some((record) => record.originId && isLive(record));
  const known = there.filter((record) => hasBrought || !record.originId).map(identities.ofRecord);
  const removed = removedStandards(records, theirs.class.id);
  // A score that came gives what the new class says, even if it is cleared or untagged there since.
  const copied = (own.enrollment.movedScores ?? [])
    .filter(({ to }) => records.assignment[to]?.classId === theirs.class.id)
    .map(({ from }) => from);

  return piecesOf(records, own, identities).some((piece) => {
    const { identity, assignment, standard } = piece;
    if (assignment && (assignment.held || copied.includes(assignment.id))) return false;
    if (removed.has(standard.standardId) || cameFrom(records, theirs, piece)) return false;
    return !given.has(identity) && !known.includes(identity);
  });
}

// Notices the evidence that a move by the school left in a student's former class.
import type { Records } from '../records/records';
import { identitiesFor, type SameWork } from './identities';
import { givenByWork, isLive, piecesOf, recordsIn } from './pieces';
import type { Crossing } from './terms';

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
  return piecesOf(records, own, identities).some(
    ({ identity, assignment }) =>
      !assignment?.held && !given.has(identity) && !known.includes(identity),
  );
}

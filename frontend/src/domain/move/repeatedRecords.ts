// A move makes a progress record of a score when the new class's assignment is not tagged. Once it
// is tagged, the copied score is that evidence, and the record would count it twice.
import { standingsIn } from '../gradebook/gradebook';
import { removal, type Edit, type Undoable } from '../records/edits';
import type { Records } from '../records/records';
import { replay } from '../records/replay';
import { identitiesFor } from './identities';
import { givenByWork, isLive, recordsIn } from './pieces';

/** Deletes the class's records that repeat its own work once the edits are made. */
export function withoutRepeats(before: Records, edits: Edit[], classId: string): Undoable {
  const records = replay(before, [{ at: new Date().toISOString(), edits }]);
  const repeated = standingsIn(records, classId).flatMap((standing) => {
    const brought = recordsIn(records, standing).filter((it) => it.originId && isLive(it));
    if (brought.length === 0) return [];
    const identities = identitiesFor(records, standing.student.id);
    const given = givenByWork(records, standing, identities);
    return brought.filter((record) => given.has(identities.ofRecord(record)));
  });
  return removal('progressRecord', ...repeated.map(({ id }) => id));
}

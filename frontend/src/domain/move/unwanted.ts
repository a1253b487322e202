// Once a student is in a class, what the teacher takes away there is not brought back to it.
import type { Standing } from '../gradebook/standing';
import type { Records } from '../records/records';
import { isLive, type Piece } from './pieces';

/** The ids of the standards that a teacher has put in the class's trash. */
export function removedStandards(records: Records, classId: string): Set<string> {
  const copies = Object.values(records.progressRecord).filter(
    (it) => it.classId === classId && it.originId,
  );
  // Undoing a move also trashes a standard, together with every copy that was brought for it.
  function wasUndone(standardId: string) {
    const own = copies.filter(({ skillId }) => skillId === standardId);
    return own.length > 0 && !own.some(isLive);
  }
  const trashed = Object.values(records.classStandard).filter(
    (copy) => copy.classId === classId && copy.deletedAt,
  );
  return new Set(trashed.map(({ standardId }) => standardId).filter((id) => !wasUndone(id)));
}

/** Whether the piece is only a copy of what this class's own work once gave. */
export function cameFrom(records: Records, { class: inClass }: Standing, piece: Piece): boolean {
  return records.assignment[piece.standsFor ?? '']?.classId === inClass.id;
}

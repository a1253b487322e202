// Adds to a step the classes' copies of the standards that its assignments and lessons newly name.
import type { Edit, Undoable } from '@/domain/records/edits';
import type { Assignment, Records } from '@/domain/records/records';
import { tagsOfWork } from '@/domain/standards/tags';
import { useReadRecords } from '@/sync/hooks';
import { useClassCopies } from './useClassCopies';

type Tagged = Pick<Assignment, 'standards' | 'rubric'> & { classId?: string | null };

function taggingBy(records: Records, { kind, id, set }: Edit) {
  if (kind !== 'assignment' && kind !== 'lesson') return [];
  const stored: Tagged = records[kind][id] ?? {};
  const saved: Tagged = { ...stored, ...set };
  const { classId } = saved;
  const before = stored.classId === classId ? tagsOfWork(stored) : [];
  return classId ? [{ classId, tags: tagsOfWork(saved), before }] : [];
}

/** Undo leaves the standards in the class, where other work may name them by then. */
export function useWithClassCopies() {
  const readRecords = useReadRecords();
  const copiesFor = useClassCopies();
  return ({ edits, undo }: Undoable): Undoable => {
    const records = readRecords();
    const copies = edits
      .flatMap((edit) => taggingBy(records, edit))
      .filter(({ tags }) => tags.length > 0)
      .flatMap(({ classId, tags, before }) => copiesFor(classId, tags, before));
    const distinct = new Map(copies.map((copy) => [copy.id, copy]));
    return { edits: [...distinct.values(), ...edits], undo };
  };
}

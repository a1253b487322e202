// The records that screens show: not deleted, and not under a deleted or archived parent.
import { isBuiltInSkill } from '../skills/builtInSkills';
import { KINDS } from './kinds';
import { tableOf, type Records, type Row, type RowKind } from './records';

type ClassRowKind =
  'assignment' | 'lesson' | 'unit' | 'seatingChart' | 'classStandard' | 'progressRecord';

const latest = new Map<RowKind, { inputs: object[]; rows: unknown[] }>();

/** In order of creation. Gives the same array until one of the tables it depends on changes. */
export function live<K extends RowKind>(records: Records, kind: K): Row<K>[] {
  const parentKinds = Object.values(KINDS[kind].parents ?? {});
  const inputs = [kind, ...parentKinds].map((each) => records[each]);
  let known = latest.get(kind);

  if (!known?.inputs.every((table, place) => table === inputs[place])) {
    const rows = Object.values(tableOf(records, kind))
      .filter((row) => row.deletedAt === null && hasLiveParents(records, kind, row))
      .sort((a, b) => (a.createdAt < b.createdAt ? -1 : 1));
    known = { inputs, rows };
    latest.set(kind, known);
  }
  return known.rows as Row<K>[];
}

/** A class's own rows that are not deleted. Unlike `live`, it also reads an archived class. */
export function rowsOfClass<K extends ClassRowKind>(
  records: Records,
  kind: K,
  classId: string,
): Row<K>[] {
  const rows: unknown[] = Object.values(tableOf(records, kind)).filter(
    (row) => row.classId === classId && row.deletedAt === null,
  );
  return rows as Row<K>[];
}

export function hasLiveParents(records: Records, kind: RowKind, row: Record<string, unknown>) {
  return Object.entries(KINDS[kind].parents ?? {}).every(([field, parentKind]) => {
    const parentId = row[field];
    if (typeof parentId !== 'string' || isBuiltInSkill(parentId)) return true;
    // A class's evidence rests on the class's own copy of the standard.
    if (parentKind === 'skill' && row.classId) return true;
    if (!KINDS[kind].isPulledFromArchive && records.class[parentId]?.archived) return false;
    return records[parentKind][parentId]?.deletedAt === null;
  });
}

// The changes that a screen can ask for. `useSave` sends them.
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import type { Values } from '@/lib/values';
import { derivedId } from './derivedId';
import { KINDS } from './kinds';
import type { Fields, GradeValues, Kind, RowKind } from './records';

export interface Edit {
  kind: Kind;
  id: string;
  set?: Record<string, unknown>;
  /** Whether `set` is enough to make the record, should it not exist. */
  creates?: boolean;
  delete?: boolean;
  restore?: boolean;
  /** Set on a retried edit: when the teacher first made it, as an ISO time. */
  typedAt?: string;
  /** The values that it replaces. With `finals` here, it changes only the parts that differ. */
  seen?: Values;
  /** From `namesIn`. They let the edit be described after its records have left the local copy. */
  names?: Record<string, string>;
}

export function create<K extends RowKind>(kind: K, fields: Fields<K>, id = newId()): Edit {
  return { kind, id, set: fields, creates: true };
}

/** Pass only the fields that changed, so that edits made elsewhere to other fields survive. */
export function update<K extends RowKind>(kind: K, id: string, changed: Partial<Fields<K>>): Edit {
  return { kind, id, set: changed };
}

export function remove(kind: RowKind, id: string): Edit {
  return { kind, id, delete: true };
}

export function restore(kind: RowKind, id: string): Edit {
  return { kind, id, restore: true };
}

/**
 * Makes or changes a student's one record with this key. Give the required fields, and the
 * optional ones that change. Such a record is never removed: set its fields to blank.
 */
export function setForStudent<K extends Kind>(kind: K, fields: Fields<K>): Edit {
  return { kind, id: idForStudent(kind, fields), set: fields, creates: true };
}

/** The id of the record that has these fields of the key, and this `studentId`. */
export function idForStudent(kind: Kind, fields: Values): string {
  const { key } = KINDS[kind];
  if (!key) throw new Error(`A ${kind} has no key.`);
  return derivedId(kind, key, fields);
}

export function enroll(classId: string, studentId: string): Edit {
  return setForStudent('enrollment', { classId, studentId, endedOn: null });
}

export function unenroll(classId: string, studentId: string): Edit {
  const id = idForStudent('enrollment', { classId, studentId });
  return update('enrollment', id, { endedOn: today() });
}

export function setGrade(
  assignmentId: string,
  studentId: string,
  changed: Partial<GradeValues>,
): Edit {
  return setForStudent('grade', { ...changed, assignmentId, studentId });
}

export function gradeId(assignmentId: string, studentId: string): string {
  return idForStudent('grade', { assignmentId, studentId });
}

/** Edits, with the edits that undo them. */
export interface Undoable {
  edits: Edit[];
  undo: Edit[];
}

export function removal(kind: RowKind, ...ids: string[]): Undoable {
  return { edits: ids.map((id) => remove(kind, id)), undo: ids.map((id) => restore(kind, id)) };
}

export function together(parts: Undoable[]): Undoable {
  return { edits: parts.flatMap((part) => part.edits), undo: parts.flatMap((part) => part.undo) };
}

// Finds the edits, and the undos, that would replace values which have been saved since.
import { isSameValue, type Values } from '@/lib/values';
import type { Edit, Undoable } from './edits';
import { hasNewerFinals } from './finalsAtStake';
import { editOf, fieldsSetBy, recordOf, withCompanions } from './newerValues';
import type { Records } from './records';
import { versionSeen } from './replay';

/** The saved values of the fields that an edit sets. Null if the local copy lacks the record. */
export function presentOf(records: Records, edit: Edit): Edit | null {
  const record = recordOf(records, edit);
  return record && edit.set ? editOf(edit, fieldsSetBy(edit), record) : null;
}

/** An edit that would replace values which have been saved since it was made. */
export interface Overtaken {
  edit: Edit;
  /** The newer values, as an edit that would set them. */
  present: Edit;
}

interface EarlierEdit extends Edit {
  baseVersion: number;
}

export function overtaken(records: Records, edit: EarlierEdit): Overtaken | null {
  const record = recordOf(records, edit);
  if (!record) return null;
  const { seen = {}, set = {} } = edit;
  const meant = { ...seen, ...set };
  const differs = (field: string) => field in meant && !isSameValue(record[field], meant[field]);
  const hasChanged = (field: string) => {
    if (!(field in seen)) return versionSeen(records, edit) > edit.baseVersion;
    if (field === 'finals') return hasNewerFinals(record, edit);
    return !isSameValue(record[field], seen[field]);
  };

  const touched = withCompanions(edit, fieldsSetBy(edit).filter(differs));
  const changed = touched.filter((field) => differs(field) && hasChanged(field));
  if (changed.length === 0) return null;
  return { edit, present: editOf(edit, withCompanions(edit, changed).filter(differs), record) };
}

/** The edit without the fields that have newer values. Empty if no field is left. */
export function remainderOf({ edit, present }: Overtaken): Edit[] {
  const newer = withCompanions(edit, fieldsSetBy(present));
  const others = fieldsSetBy(edit).filter((field) => !newer.includes(field));
  return others.length > 0 ? [{ ...editOf(edit, others, edit.set ?? {}), seen: edit.seen }] : [];
}

/** What the server writes on a new record by itself. */
const STAMPS = ['id', 'spaceId', 'version', 'createdAt', 'deletedAt', 'authorId'];
/** What the server stores for a field that was left out, where that is not a blank. */
const DEFAULTS: Values = { meeting: 0 };

/** A step's undo. Of an enrollment's finals, it puts back only the parts that the step changed. */
export function undoOf({ edits, undo }: Undoable): Edit[] {
  return undo.map((edit) => {
    if (!edit.set?.finals) return edit;
    const done = edits.findLast(({ id, set }) => id === edit.id && set?.finals);
    return done ? { ...edit, seen: done.set } : edit;
  });
}

/** The edits of an undo that would overwrite or delete something that was saved after the step. */
export function overtakenUndo(records: Records, { edits, undo }: Undoable): Overtaken[] {
  const left = new Map<string, Values>();
  for (const { id, set } of edits) left.set(id, { ...left.get(id), ...set });

  return undoOf({ edits, undo }).flatMap((edit) => {
    const record = recordOf(records, edit);
    if (!record || edit.restore) return [];
    if (edit.delete && record.deletedAt) return [];
    const expected = { ...DEFAULTS, ...edit.set, ...left.get(edit.id) };
    // Deleting takes every field, also one that was first filled in after the step.
    const lost = Object.keys(edit.set ?? record).filter((field) => !STAMPS.includes(field));
    const changed = lost.filter((field) => {
      if (field === 'finals' && edit.seen) return hasNewerFinals(record, edit);
      const isUndone = edit.set && isSameValue(record[field], edit.set[field]);
      return !isUndone && !isSameValue(record[field], expected[field]);
    });
    return changed.length > 0 ? { edit, present: editOf(edit, changed, record) } : [];
  });
}

// The values that a teacher saw when she made an edit, by which newer ones are recognized later.
import { validate, version } from 'uuid';
import type { Values } from '@/lib/values';
import type { Edit } from './edits';
import { isRowKind, KINDS } from './kinds';
import { BLANK_GRADE, tableOf, type Fields, type Records } from './records';

/**
 * The record that an edit changes, if the local copy has it. A grade counts as there, though blank,
 * whenever its assignment is.
 */
export function recordOf(records: Records, { kind, id, set }: Edit): Values | undefined {
  if (isRowKind(kind)) return tableOf(records, kind)[id];
  const { assignmentId, studentId } = set as Fields<'grade'>;
  if (!records.assignment[assignmentId]) return undefined;
  const grade = records.grade[assignmentId]?.byStudent[studentId] ?? BLANK_GRADE;
  return { ...grade, assignmentId, studentId };
}

/** The ids that every grade edit carries to say which grade it changes. Empty for other kinds. */
function addressOf({ kind, set }: Edit): Values {
  return kind === 'grade' ? { assignmentId: set?.assignmentId, studentId: set?.studentId } : {};
}

export function fieldsSetBy(edit: Edit): string[] {
  return Object.keys(edit.set ?? {}).filter((field) => !(field in addressOf(edit)));
}

export function withCompanions({ kind }: Edit, fields: string[]): string[] {
  const { together = [] } = KINDS[kind];
  const isAmong = fields.some((field) => together.includes(field));
  return isAmong ? [...new Set([...fields, ...together])] : fields;
}

/**
 * An edit of the same record that sets `fields` from `values`, skipping any that `values` lacks.
 */
export function editOf(edit: Edit, fields: string[], values: Values): Edit {
  const known = fields.filter((field) => values[field] !== undefined);
  const set = Object.fromEntries(known.map((field) => [field, values[field]]));
  return { kind: edit.kind, id: edit.id, set: { ...addressOf(edit), ...set }, names: edit.names };
}

/** What her screen shows in the fields that an edit is about to change. */
export function valuesSeen(records: Records, edit: Edit): Values | undefined {
  if (!edit.set) return undefined;
  const fields = withCompanions(edit, fieldsSetBy(edit));
  const record = recordOf(records, edit);
  // An enrollment that was made offline has no `finals` yet, and the server joins only lists.
  const seen: Values = { finals: [], ...record };
  if (record) return Object.fromEntries(fields.map((field) => [field, seen[field]]));
  // A new record with a derived id may also have been made on another computer, so note that she
  // saw blanks. That cannot happen with a random id.
  const isDerived = validate(edit.id) && version(edit.id) === 5;
  return isDerived
    ? Object.fromEntries(fields.map((field) => [field, seen[field] ?? null]))
    : undefined;
}

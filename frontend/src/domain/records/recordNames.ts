// What an edit's records are called, and a refusal of it in words.
import { nameInWords, type Values } from '@/lib/values';
import { shownName } from '../classes/shownName';
import type { Edit } from './edits';
import { isRowKind, KINDS } from './kinds';
import { recordOf } from './newerValues';
import { tableOf, type Records, type RowKind, type Schemas } from './records';

/**
 * The names of the edit's record, under `id`, and of each record that it links to, under the
 * linking field, such as `studentId`.
 */
export function namesIn(records: Records, edit: Edit): Record<string, string> {
  const links: Values = { ...recordOf(records, edit), ...edit.set };
  const names = Object.entries(links).map(([field, id]): [string, string] => {
    const kind = linkedKind(field);
    return [field, kind && typeof id === 'string' ? nameOf(records, kind, id) : ''];
  });
  names.push(['id', nameOf(records, edit.kind, edit.id)]);
  return Object.fromEntries(names.filter(([, name]) => name));
}

/** The server's reason, with each field as the screens call it: 'Assignment', not 'assignmentId'. */
export function describeRefusal({ error, fields }: Schemas['ErrorBody']): string {
  const problems = Object.entries(fields).map(([path, problem]) => {
    const field = path.replace(/\W.*/, '');
    return `${fieldInWords(field)}: ${problem}`;
  });
  return [...new Set(problems)].join(' ') || error;
}

function fieldInWords(field: string): string {
  if (field === 'sisId') return 'School ID';
  const kind = linkedKind(field);
  return kind ? KINDS[kind].label : nameInWords(field.replace(/Id(s?)$/, '$1'));
}

export function linkedKind(field: string): RowKind | null {
  const kind = field.replace(/Id$/, '');
  return kind !== field && isRowKind(kind) ? kind : null;
}

/** A record's name. Empty if it has none, or is not in `records`. */
export function nameOf(records: Records, kind: string, id: string): string {
  const student = kind === 'student' && records.student[id];
  if (student) return shownName(student);
  // A progress record's `skillId` may name one of a class's standards.
  const copies = kind === 'skill' ? Object.values(tableOf(records, 'classStandard')) : [];
  const own = isRowKind(kind) ? tableOf(records, kind)[id] : undefined;
  const row = own ?? copies.find(({ standardId }) => standardId === id);
  const name = row?.name ?? row?.title ?? row?.subject ?? row?.text;
  return typeof name === 'string' ? name : '';
}

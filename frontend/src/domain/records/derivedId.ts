// Derives the id of a record that exists once per student and key, such as her grade on an
// assignment. The server derives the same id in `src/sync/per_student.rs`, and refuses any other.
import { v5 } from 'uuid';
import type { Values } from '@/lib/values';

/** What tells one student's records of a kind apart, as `Key` on the server. */
export type Key = { fields: string[] } | { parent: string };

export function derivedId(kind: string, key: Key, record: Values): string {
  function textIn(field: string): string {
    const value = record[field];
    if (typeof value === 'number') return String(value);
    if (typeof value !== 'string') throw new Error(`The id of a ${kind} needs its ${field}.`);
    return value;
  }

  if ('parent' in key) return v5(textIn('studentId'), textIn(key.parent));
  const name = [kind, ...key.fields.map(textIn)].join('/');
  return v5(textIn('studentId'), v5(name, v5.URL));
}

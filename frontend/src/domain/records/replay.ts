// Lays edits over records the way the server will, so that screens need not wait for it.
import { createNextState } from '@reduxjs/toolkit';
import { passOn } from '../contacts/siblings';
import type { Edit } from './edits';
import { setOver } from './joinFinals';
import { isRowKind, KINDS } from './kinds';
import { BLANK_GRADE, tableOf, type Fields, type Records } from './records';

export interface TimedEdits {
  /** When they were made, as an ISO time. */
  at: string;
  edits: readonly Edit[];
}

export function replay(records: Records, batches: readonly TimedEdits[]): Records {
  const edits = batches.flatMap((batch) => batch.edits);
  const ofGrades = edits.filter(({ kind }) => kind === 'grade');
  const withRows = ofGrades.length < edits.length ? replayRows(records, batches) : records;
  if (ofGrades.length === 0) return withRows;
  return { ...withRows, grade: replayGrades(records.grade, ofGrades) };
}

function replayRows(records: Records, batches: readonly TimedEdits[]): Records {
  return createNextState(records, (draft) => {
    for (const { at, edits } of batches) {
      edits.forEach((edit, place) => applyToRow(draft, edit, timeWithin(at, place)));
    }
  });
}

/** Adds decimals to a time, so that records made together keep their order. */
function timeWithin(at: string, place: number): string {
  return at.replace('Z', `${String(place).padStart(5, '0')}Z`);
}

function applyToRow(records: Records, edit: Edit, at: string): void {
  // Besides grades, this skips a kind that only a tab of a newer release knows.
  if (!isRowKind(edit.kind)) return;
  const table = tableOf(records, edit.kind);
  if (edit.creates) {
    table[edit.id] ??= { id: edit.id, spaceId: '', version: 0, createdAt: at, deletedAt: null };
  }
  const row = table[edit.id];
  if (!row) return;
  // Deleting a record with a `key` clears its fields on the server. It never goes to the trash.
  if (edit.delete && KINDS[edit.kind].key) return;
  if (edit.kind === 'contact' && edit.set) passOn(records, edit.id, edit.set);
  if (edit.delete) row.deletedAt ??= at;
  else if (edit.restore) row.deletedAt = null;
  else Object.assign(row, setOver(row, edit));
}

/** Without Immer, which would walk every assignment while the teacher waits to see her score. */
function replayGrades(before: Records['grade'], edits: readonly Edit[]): Records['grade'] {
  const table = { ...before };
  for (const edit of edits) {
    const { assignmentId, studentId, ...changed } = edit.set as Fields<'grade'>;
    const { spaceId, byStudent } = table[assignmentId] ?? { spaceId: '', byStudent: {} };
    const grade = { ...(byStudent[studentId] ?? BLANK_GRADE), ...changed };
    table[assignmentId] = { spaceId, byStudent: { ...byStudent, [studentId]: grade } };
  }
  return table;
}

/** The version of the record that an edit is made against; 0 when there is none yet. */
export function versionSeen(records: Records, edit: Edit): number {
  if (edit.kind !== 'grade') return records[edit.kind][edit.id]?.version ?? 0;
  const { assignmentId, studentId } = edit.set as Fields<'grade'>;
  return records.grade[assignmentId]?.byStudent[studentId]?.version ?? 0;
}

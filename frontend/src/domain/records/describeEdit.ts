// An edit in words, for a teacher who may have to type it again.
import { isBlank, isList, nameInWords, valueInWords } from '@/lib/values';
import { ATTENDANCE_KINDS, attendanceLines } from '../attendance/editWords';
import { phoneInWords, type Phone } from '../contacts/phones';
import { moodLabel } from '../specialEducation/moods';
import type { Edit } from './edits';
import { finalsInWords } from './finalsAtStake';
import { gradingLine } from './gradeWords';
import { KINDS } from './kinds';
import { recordOf } from './newerValues';
import { linkedKind, namesIn } from './recordNames';
import type { Records } from './records';
import { seatingLine } from './seatingWords';

/**
 * The fields that say whose record this is. They are described even if the edit does not set them.
 */
const OWNERS = ['studentId', 'classId'];

/** For `mayPickUp`, no is an answer and not a blank. */
function saysSomething(field: string, value: unknown): boolean {
  return field === 'mayPickUp' ? typeof value === 'boolean' : !isBlank(value);
}

/** Of an enrollment's finals, it describes only the parts that `about` changes. */
export function describeEdit(records: Records, edit: Edit, about = edit): string {
  const names = { ...edit.names, ...namesIn(records, edit) };
  const isOfFinals = Object.keys(edit.set ?? {}).join() === 'finals';
  const subject = [isOfFinals ? 'Finals' : KINDS[edit.kind].label, names.id]
    .filter(Boolean)
    .join(': ');
  const action = edit.delete ? ['Delete'] : edit.restore ? ['Restore'] : [];
  const owners = OWNERS.filter((field) => names[field] && edit.set?.[field] === undefined);
  // Leave out a new record's blank fields. On a stored record a blank clears a value, so show it.
  const isNew = edit.creates && edit.kind !== 'grade';
  const fields = Object.entries(edit.set ?? {}).filter(
    ([field, value]) => field !== 'personId' && (!isNew || saysSomething(field, value)),
  );
  // List the fields that link to other records, such as the student, first.
  fields.sort(([a], [b]) => Number(linkedKind(b) !== null) - Number(linkedKind(a) !== null));

  function line(field: string, value: unknown): string {
    const kind = linkedKind(field);
    if (field === 'finals') return finalsInWords(records, edit, about);
    if (field === 'mood' && typeof value === 'number') return `Mood: ${moodLabel(value)}`;
    if (field === 'callOrder' && typeof value === 'number') return `Order of calling: ${value + 1}`;
    if (field === 'phones' && isList(value) && value.length > 0) {
      return `Phones: ${(value as Phone[]).map(phoneInWords).join('; ')}`;
    }
    const worded = seatingLine(field, value) ?? gradingLine(records, edit, field, value);
    if (!kind) return worded ?? `${nameInWords(field)}: ${valueInWords(value)}`;
    return `${KINDS[kind].label}: ${value === null ? 'none' : (names[field] ?? 'not available')}`;
  }

  if (ATTENDANCE_KINDS.includes(edit.kind)) {
    const whose = OWNERS.filter((field) => names[field]).map((field) => line(field, true));
    const details = attendanceLines(recordOf(records, edit), edit.set);
    return [subject, ...whose, ...action, ...details].join('\n');
  }
  return [
    subject,
    ...owners.map((field) => line(field, true)),
    ...action,
    ...fields.map(([field, value]) => line(field, value)),
  ].join('\n');
}

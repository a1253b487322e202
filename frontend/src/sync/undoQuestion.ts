// The question to ask before an Undo that would overwrite or take away a later change.
import { describeEdit } from '@/domain/records/describeEdit';
import { namesIn } from '@/domain/records/recordNames';
import type { Edit, Undoable } from '@/domain/records/edits';
import { KINDS } from '@/domain/records/kinds';
import { laterWork, type LaterWork } from '@/domain/records/laterWork';
import { editOf } from '@/domain/records/newerValues';
import { overtakenUndo, type Overtaken } from '@/domain/records/overtaken';
import type { Records } from '@/domain/records/records';
import { plural } from '@/lib/text';
import type { Question } from '@/ui/feedback/useConfirm';

const CHANGES_SHOWN = 5;

function inWords(records: Records, { edit, present }: Overtaken): string {
  const oneLine = (shown: Edit) => describeEdit(records, shown, edit).replaceAll('\n', ', ');
  if (edit.delete) return `Now: ${oneLine(present)}\nAfter Undo: deleted`;
  const undone = editOf(edit, Object.keys(present.set ?? {}), edit.set ?? {});
  return `Now: ${oneLine(present)}\nAfter Undo: ${oneLine(undone)}`;
}

/** It counts the grades and names no student, since the screen may be projected. */
function workInWords(records: Records, { edit, grades, others }: LaterWork): string {
  const { id: title, classId: className } = namesIn(records, edit);
  const counts = [...new Set(others)].map((kind) =>
    plural(others.filter((each) => each === kind).length, KINDS[kind].label.toLowerCase()),
  );
  if (grades > 0) counts.unshift(plural(grades, 'grade'));
  const place = [title, className].filter(Boolean).join(', ');
  const since = `Entered since in ${place}: ${counts.join(', ')}\nAfter Undo:`;
  if (edit.delete) return `${since} ${title} is deleted${grades > 0 ? ', with its grades' : ''}`;
  if (edit.kind === 'enrollment') return `${since} the student is no longer in this class`;
  return `${since} the same scores count out of ${String(edit.set?.totalPoints)}`;
}

/** Null when nothing has changed since the step, so that there is no need to ask. */
export function undoQuestion(records: Records, step: Undoable, before?: Records): Question | null {
  const work = before ? laterWork(records, step, before) : [];
  const changes = [
    ...work.map((each) => workInWords(records, each)),
    ...overtakenUndo(records, step).map((each) => inWords(records, each)),
  ];
  if (changes.length === 0) return null;
  const shown = changes.slice(0, CHANGES_SHOWN);
  const hidden = changes.length - shown.length;
  if (hidden > 0) shown.push(`And ${plural(hidden, 'more change')}.`);
  return {
    title: 'Undo over a later change?',
    message: shown.join('\n\n'),
    confirmLabel: 'Undo Anyway',
    cancelLabel: 'Leave As It Is',
    // The focus then starts on Leave As It Is, so that a stray Enter deletes nothing.
    destructive: work.length > 0 || step.undo.some((edit) => edit.delete),
  };
}

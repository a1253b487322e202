// The teacher's saved comments, for feedback and for report cards.
import type { Named } from '@/domain/classes/shownName';
import { withName, withoutName } from '@/domain/gradebook/commentBank';
import { create, removal } from '@/domain/records/edits';
import { useLive, useSave } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';

/** Without a student, {name} stays as it is. */
export function useCommentBank(student?: Named) {
  const comments = useLive('comment');
  const save = useSave();
  const saveWithUndo = useSaveWithUndo();
  const forAnyone = (typed: string) => (student ? withoutName(typed, student) : typed).trim();

  return {
    comments,
    /** What she has typed, with a saved comment after it. */
    added: (typed: string, text: string) =>
      `${typed.trim()} ${student ? withName(text, student) : text}`.trim(),
    isNew: (typed: string) =>
      typed.trim() !== '' && comments.every(({ text }) => text !== forAnyone(typed)),
    keep: (typed: string) => save(create('comment', { text: forAnyone(typed) })),
    remove: (id: string) => saveWithUndo(removal('comment', id), 'Saved comment deleted'),
  };
}

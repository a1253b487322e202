// Deletes a transfer course, with Undo where that can restore it exactly.
import type { CardSettings } from '@/domain/reportCards/settings';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { transcriptsApi, type TransferCourse, type TransferEntry } from './api';
import { changeOfPoints, entryOf } from './transferForm';

export function useDeleteCourse(
  studentId: string,
  settings: CardSettings,
  restore: (id: string, entry: TransferEntry) => void,
) {
  const [remove] = transcriptsApi.useDeleteTransferCourseMutation();
  const confirm = useConfirm();
  const notify = useNotify();

  return async (deleted: TransferCourse) => {
    const { title } = deleted.course;
    const pointsChange = changeOfPoints(deleted, settings);
    const question = {
      title: `Delete ${title}?`,
      message: `${pointsChange} So this cannot be undone.`,
      confirmLabel: 'Delete',
      destructive: true,
    };
    if (pointsChange && !(await confirm(question))) return;

    const { error } = await remove({ id: studentId, course: deleted.id });
    // After a double tap it is gone already.
    if (error && !('status' in error && error.status === 404)) {
      notify({ message: errorMessage(error), severity: 'error' });
      return;
    }
    const undo = { label: 'Undo', onClick: () => restore(deleted.id, entryOf(deleted)) };
    notify({ message: `Deleted ${title}`, action: pointsChange ? undefined : undo });
  };
}

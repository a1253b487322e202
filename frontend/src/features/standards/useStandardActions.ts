// What can be done with one of a class's standards, as the items of a menu.
import { workOfClass } from '@/domain/gradebook/past';
import { removal } from '@/domain/records/edits';
import { lockReason } from '@/domain/schedule/calendar';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { shortLabel } from '@/domain/standards/groups';
import { occasionsOf } from '@/domain/standards/marking';
import { tagsOfWork } from '@/domain/standards/tags';
import { useDelete } from '@/sync/undoHooks';
import type { MenuActions } from '@/ui/ActionMenu';
import { useNotify } from '@/ui/feedback/useNotify';
import type { ShownClass } from './useShownClass';
import type { StandardsView } from './useStandardsView';

export function useStandardActions({ inClass, records }: ShownClass, view: StandardsView) {
  const deleteWithUndo = useDelete();
  const notify = useNotify();

  function remove(standard: ClassStandard) {
    const label = shortLabel(standard);
    const days = [
      ...occasionsOf(records, inClass.id, standard.standardId).map(({ date }) => date),
      ...workOfClass(records, inClass.id)
        .filter((work) => tagsOfWork(work).some(({ id }) => id === standard.standardId))
        .map(({ dueDate }) => dueDate),
    ];
    const lock = days.map((day) => lockReason(inClass, day)).find(Boolean);
    if (lock) {
      notify({ message: `${label} was assessed in a locked term. ${lock}`, severity: 'warning' });
      return;
    }
    const effect =
      ' Its levels disappear here, for families and from report cards. Scores stay, and adding it again brings the levels back.';
    deleteWithUndo(removal('classStandard', standard.id), {
      question: `Remove ${label} from ${inClass.name}?${days.length > 0 ? effect : ''}`,
      confirmLabel: 'Remove',
      done: `${label} removed`,
    });
  }

  return (standard: ClassStandard): MenuActions => {
    const groups = { 'Who needs this again?': () => view.setGroups(standard.standardId) };
    if (inClass.archived) return groups;
    return {
      'Record levels': () => view.setRecording(standard.standardId),
      ...groups,
      'Remove from class': () => remove(standard),
    };
  };
}

// Copies an assignment to other classes, each on its own due date. The copies are linked.
import { selectClasses } from '@/domain/classes/roster';
import { assignmentFields } from '@/domain/classes/sections';
import { assignmentCopies, hasCopy } from '@/domain/gradebook/linked/copies';
import { dueDateIn } from '@/domain/gradebook/linked/dueDates';
import { runTogether, type Section } from '@/domain/gradebook/linked/sections';
import { originOf } from '@/domain/records/origin';
import type { Class } from '@/domain/records/records';
import { lockReason } from '@/domain/schedule/calendar';
import { formatDay } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { useWithClassCopies } from '@/widgets/standards/useWithClassCopies';
import { CopyDialog } from '../CopyDialog';

export function CopyAssignmentDialog({
  source,
  onClose,
}: {
  source: Section;
  onClose: () => void;
}) {
  const records = useAllRecords();
  const withClassCopies = useWithClassCopies();
  const { assignment, inClass } = source;
  const dueIn = (target: Class) => dueDateIn(target, inClass, assignment.dueDate);
  const targets = selectClasses(records).filter(
    (each) => !hasCopy(records, assignment, each.id) && !lockReason(each, dueIn(each)),
  );
  const fields = assignmentFields(assignment, inClass.id);
  return (
    <CopyDialog
      title={`Copy ${assignment.title}`}
      note="Scores are not copied. A class that has it already, or has locked its term, is not offered."
      targets={targets}
      offersAll={targets.every((each) => runTogether(inClass, each))}
      detailOf={(target) => `due ${formatDay(dueIn(target), 'EEE, MMM d')}`}
      copies={(chosen) =>
        withClassCopies(
          assignmentCopies(
            { originId: originOf(assignment), fields, inClass },
            chosen.map((target) => ({ inClass: target, dueDate: dueIn(target) })),
          ),
        )
      }
      onClose={onClose}
    />
  );
}

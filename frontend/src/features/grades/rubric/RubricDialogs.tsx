// Shows the dialog that the URL asks for, to edit an assignment's rubric or to remove it.
import { z } from 'zod';
import { selectAssignments } from '@/domain/gradebook/gradebook';
import { linkedSections } from '@/domain/gradebook/linked/sections';
import type { Assignment } from '@/domain/records/records';
import { lockReason } from '@/domain/schedule/calendar';
import { useAllRecords } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { ViewDialog } from '@/ui/ViewDialog';
import type { OpenDialogs } from '../useOpenDialogs';
import { AssignmentRubricDialog } from './AssignmentRubricDialog';
import { RubricSections, sectionsAlike, tickedSections } from './RubricSections';
import { useSaveRubricChange } from './useSaveRubricChange';

export default function RubricDialogs({ dialogs }: { dialogs: OpenDialogs }) {
  const records = useAllRecords();
  const [assignmentId, action] = dialogs.rubricOf.split('_');
  const assignment = selectAssignments(records).find(({ id }) => id === assignmentId);
  if (!assignment) return null;

  const onClose = () => dialogs.setRubricOf(null);
  const locked = lockReason(records.class[assignment.classId], assignment.dueDate);
  if (locked) {
    return (
      <ViewDialog title={`Rubric for ${assignment.title}`} maxWidth="xs" onClose={onClose}>
        {locked}
      </ViewDialog>
    );
  }
  const Dialog = action === 'remove' ? RemoveRubricDialog : AssignmentRubricDialog;
  return <Dialog assignment={assignment} isPrivate={dialogs.isPrivate} onClose={onClose} />;
}

interface RemoveRubricDialogProps {
  assignment: Assignment;
  isPrivate: boolean;
  onClose: () => void;
}

function RemoveRubricDialog({ assignment, isPrivate, onClose }: RemoveRubricDialogProps) {
  const { save, review } = useSaveRubricChange(isPrivate);
  const linked = linkedSections(useAllRecords(), assignment);
  const sections = linked.filter((each) => each.assignment.rubric);

  function remove(classIds: string[]) {
    const all = [{ assignment }, ...tickedSections(sections, classIds)];
    const assignmentIds = all.map((each) => each.assignment.id);
    return save(
      { rubric: null, assignmentIds, setsPoints: false, alongside: [] },
      'Rubric removed',
    );
  }

  return (
    <>
      <FormDialog
        title={`Remove the rubric from ${assignment.title}?`}
        submitLabel="Remove"
        destructive
        maxWidth="xs"
        schema={z.object({ sections: z.array(z.string()) })}
        defaultValues={{ sections: sectionsAlike(sections, assignment) }}
        onSubmit={(values) => remove(values.sections)}
        onClose={onClose}
      >
        <div>
          Scores and feedback stay. You and the families no longer see the marks and comments on its
          criteria. Your library does not change.
        </div>
        <RubricSections sections={sections} source={assignment} />
      </FormDialog>
      {review}
    </>
  );
}

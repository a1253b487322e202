// Edits one transfer course.
import { Alert } from '@mui/material';
import type { CardSettings } from '@/domain/reportCards/settings';
import { FormDialog } from '@/ui/forms/FormDialog';
import { transcriptsApi, type TransferCourse } from './api';
import { TransferFields } from './TransferFields';
import { changeOfPoints, entryOf, toEntry, toValues, transferSchema } from './transferForm';

interface TransferDialogProps {
  studentId: string;
  edited: TransferCourse;
  settings: CardSettings;
  onClose: () => void;
}

export function TransferDialog({ studentId, edited, settings, onClose }: TransferDialogProps) {
  const [reread] = transcriptsApi.useRereadStudentResultsMutation();
  const [save] = transcriptsApi.useSaveTransferCourseMutation();
  const pointsChange = changeOfPoints(edited, settings);

  async function readLatest() {
    const { transferCourses } = await reread(studentId).unwrap();
    const latest = transferCourses.find(({ id }) => id === edited.id);
    if (!latest) throw new Error('Someone has deleted this course.');
    return toValues(entryOf(latest));
  }

  return (
    <FormDialog
      title="Edit Transfer Course"
      maxWidth="md"
      draftKey={`transfer-course:${edited.id}`}
      schema={transferSchema(settings)}
      defaultValues={toValues(entryOf(edited))}
      readLatest={readLatest}
      onSubmit={(values) =>
        save({ id: studentId, course: edited.id, entry: toEntry(values, settings) }).unwrap()
      }
      onClose={onClose}
    >
      {pointsChange && (
        <Alert severity="warning">
          {pointsChange} Saving uses the present grade points, which can change the GPA.
        </Alert>
      )}
      <TransferFields />
    </FormDialog>
  );
}

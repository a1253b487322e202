// Creates or edits a rubric in the library.
import { Alert } from '@mui/material';
import { addToLibrary, replaceInLibrary, type SavedRubric } from '@/domain/rubrics/library';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { RubricFields } from '@/widgets/rubrics/RubricFields';
import { formOf, newRubricForm, rubricOf, rubricSchema } from '@/widgets/rubrics/rubricForm';
import type { RubricValues } from '@/widgets/rubrics/rubricForm';

export function RubricDialog({ saved, onClose }: { saved?: SavedRubric; onClose: () => void }) {
  const saveWithUndo = useSaveWithUndo();

  function submit(values: RubricValues, changed: Partial<RubricValues>) {
    const rubric = rubricOf(values);
    if (!saved) saveWithUndo(addToLibrary(rubric), `${rubric.title} added`);
    else if (Object.keys(changed).length > 0) {
      saveWithUndo(replaceInLibrary(saved, rubric), `${rubric.title} saved. No assignment changed`);
    }
  }

  return (
    <FormDialog
      title={saved ? 'Edit Rubric' : 'Create Rubric'}
      maxWidth="md"
      draftKey={`rubric:${saved?.id ?? 'new'}`}
      schema={rubricSchema}
      defaultValues={saved ? formOf(saved) : newRubricForm()}
      onSubmit={submit}
      onClose={onClose}
    >
      {saved && (
        <Alert severity="info">
          This changes no assignment and no score. Each assignment has its own copy, which you edit
          from its menu in the grade grid.
        </Alert>
      )}
      <RubricFields />
    </FormDialog>
  );
}

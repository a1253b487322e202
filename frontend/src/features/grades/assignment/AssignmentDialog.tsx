// Creating or editing an assignment, in one class or in several.
import { Box, Stack } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { ASSIGNMENT_TYPES, DEFAULT_RULES, rulesOf } from '@/domain/grading/rules';
import type { Assignment, Class } from '@/domain/records/records';
import { capitalize } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { AttachmentsInput } from '@/widgets/files/AttachmentsInput';
import { assignmentSchema, formOf, type AssignmentValues } from './assignmentForm';
import { PointsChoices } from './PointsChoices';
import { LinkedSectionFields, NewSectionFields } from './SectionFields';
import { StandardsFields } from './StandardsFields';
import { useLinkedSections } from './useLinkedSections';
import { useSaveAssignment } from './useSaveAssignment';

const STACKED = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', rowGap: 2 };
/** The sections stand beside the fields, so that all their dates are in view when she saves. */
const BESIDE = {
  ...STACKED,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 6fr) minmax(0, 5fr)' },
  gridTemplateRows: { md: 'auto 1fr' },
  columnGap: 4,
};

interface AssignmentDialogProps {
  assignment?: Assignment;
  chosen?: Class;
  /** Starts with every linked section ticked. */
  isForAll?: boolean;
  /** Names are hidden, for a projector. */
  isPrivate?: boolean;
  onSaved?: (assignmentId: string) => void;
  onClose: () => void;
}

export function AssignmentDialog(props: AssignmentDialogProps) {
  const { assignment, chosen, isForAll = false, isPrivate = false, onSaved, onClose } = props;
  const records = useAllRecords();
  const classes = selectClasses(records);
  const sections = useLinkedSections(assignment);
  const { saveNew, saveEdit } = useSaveAssignment(isPrivate);
  const classId = assignment?.classId ?? (chosen ?? classes[0])?.id ?? '';
  const hasSections = assignment ? sections.length > 0 : classes.length > 1;
  const ticked = isForAll ? sections.filter(({ inClass }) => !inClass.archived) : [];

  async function submit(values: AssignmentValues, changed: Partial<AssignmentValues>) {
    if (assignment && !(await saveEdit({ assignment, sections }, values, changed))) return false;
    const id = assignment ? assignment.id : saveNew(values);
    onSaved?.(id);
    return true;
  }

  return (
    <FormDialog
      title={assignment ? 'Edit Assignment' : 'Create Assignment'}
      submitLabel={assignment ? 'Save Changes' : 'Create Assignment'}
      maxWidth={hasSections ? 'md' : 'sm'}
      draftKey={`assignment:${assignment?.id ?? 'new'}`}
      schema={assignmentSchema(records, assignment)}
      defaultValues={{
        ...formOf(assignment, classId),
        otherClasses: ticked.map(({ inClass }) => inClass.id),
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Box sx={hasSections ? BESIDE : STACKED}>
        <Stack useFlexGap spacing={2}>
          <TextInput name="title" label="Title" />
          <FieldRow>
            <SelectInput
              name="classId"
              label="Class"
              options={classOptions(classes)}
              disabled={assignment !== undefined}
            />
            <SelectInput
              name="type"
              label="Type"
              options={ASSIGNMENT_TYPES.map((value) => ({ value, label: capitalize(value) }))}
            />
          </FieldRow>
          <FieldRow>
            <TextInput name="totalPoints" label="Total Points" type="number" />
            <DateInput name="dueDate" label="Due Date" />
          </FieldRow>
          <PointsChoices assignment={assignment} sections={sections} />
          <RuleFields />
        </Stack>
        {hasSections && (
          <Box sx={{ gridRow: { md: 'span 2' } }}>
            {assignment ? (
              <LinkedSectionFields assignment={assignment} sections={sections} />
            ) : (
              <NewSectionFields />
            )}
          </Box>
        )}
        <Stack useFlexGap spacing={2}>
          <StandardsFields assignment={assignment} />
          <TextInput
            name="instructions"
            label="Instructions"
            multiline
            placeholder="Optional"
            helperText="Families see the instructions, links and files at once."
          />
          <AttachmentsInput name="attachments" />
          <CheckboxInput
            name="held"
            label="Hold back from families"
            helperText="They see none of its grades or feedback until you release it."
          />
        </Stack>
      </Box>
    </FormDialog>
  );
}

/** The fields that only some classes' rules have a use for. */
function RuleFields() {
  const {
    classId = '',
    category,
    type,
  } = useWatch<Record<'classId' | 'category' | 'type', string>>();
  const { method, categories, byStandards } = rulesOf(useAllRecords().class[classId]);
  const names = (list: typeof categories) => list.map(({ id, name }) => id + name).join();
  const typeHasCategory = categories.some(({ id }) => id === type);
  const hasOwn = Boolean(category) || names(categories) !== names(DEFAULT_RULES.categories);
  return (
    <>
      {method === 'average' && !byStandards && (
        <Caption>
          In this class every assignment counts the same, whatever its points. Class Settings can
          change that.
        </Caption>
      )}
      {hasOwn && (
        <SelectInput
          name="category"
          label="Category"
          emptyLabel={typeHasCategory ? 'Follows the type' : 'Choose a category'}
          options={categories.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      {categories.some(({ dropLowest }) => dropLowest > 0) && (
        <CheckboxInput name="neverDrop" label="Never drop this score" />
      )}
    </>
  );
}

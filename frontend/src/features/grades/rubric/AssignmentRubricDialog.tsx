// Attaches a rubric to an assignment, or edits the assignment's own copy.
import { Stack } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { linkedSections, type Section } from '@/domain/gradebook/linked/sections';
import type { Assignment } from '@/domain/records/records';
import { addToLibrary, libraryOf, namesakeOf, replaceInLibrary } from '@/domain/rubrics/library';
import type { Rubric } from '@/domain/rubrics/marks';
import { tagsOfWork } from '@/domain/standards/tags';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { RubricFields } from '@/widgets/rubrics/RubricFields';
import {
  formOf,
  formTotal,
  newRubricForm,
  rubricOf,
  rubricSchema,
} from '@/widgets/rubrics/rubricForm';
import { useClassCopies } from '@/widgets/standards/useClassCopies';
import { FromLibrary } from './FromLibrary';
import { hasScores } from './rubricChange';
import { RubricSections, sectionsAlike, tickedSections } from './RubricSections';
import { useSaveRubricChange } from './useSaveRubricChange';

const schema = rubricSchema.extend({
  sections: z.array(z.string()),
  setsPoints: z.boolean(),
  isForLibrary: z.boolean(),
});

interface AssignmentRubricDialogProps {
  assignment: Assignment;
  isPrivate: boolean;
  onClose: () => void;
}

export function AssignmentRubricDialog(props: AssignmentRubricDialogProps) {
  const { assignment, isPrivate, onClose } = props;
  const records = useAllRecords();
  const copiesFor = useClassCopies();
  const { save, review } = useSaveRubricChange(isPrivate);
  const sections = linkedSections(records, assignment);
  // Made once, since a blank criterion gets a new id each time.
  const [blank] = useState(() => newRubricForm(assignment.title));

  function libraryCopy(rubric: Rubric) {
    const saved = namesakeOf(libraryOf(records), rubric);
    return saved ? replaceInLibrary(saved, rubric) : addToLibrary(rubric);
  }

  function submit(values: z.output<typeof schema>) {
    const rubric = rubricOf(values);
    const ticked = tickedSections(sections, values.sections);
    const all = [assignment, ...ticked.map((each) => each.assignment)];
    const copies = all.flatMap((each) =>
      copiesFor(each.classId, tagsOfWork({ rubric }), tagsOfWork(each)),
    );
    const change = {
      rubric,
      assignmentIds: all.map(({ id }) => id),
      setsPoints: values.setsPoints && all.every((each) => !hasScores(records, each)),
      alongside: [
        { edits: copies, undo: [] },
        ...(values.isForLibrary ? [libraryCopy(rubric)] : []),
      ],
    };
    return save(change, assignment.rubric ? 'Rubric saved' : 'Rubric added');
  }

  return (
    <>
      <FormDialog
        title={`Rubric for ${assignment.title}`}
        maxWidth="md"
        draftKey={`assignmentRubric:${assignment.id}`}
        schema={schema}
        defaultValues={{
          ...(assignment.rubric ? formOf(assignment.rubric) : blank),
          sections: sectionsAlike(sections, assignment),
          setsPoints: false,
          isForLibrary: false,
        }}
        onSubmit={submit}
        onClose={onClose}
      >
        {!assignment.rubric && <FromLibrary />}
        <RubricFields classId={assignment.classId} />
        {assignment.rubric && <FromLibrary />}
        <RubricSections sections={sections} source={assignment} />
        <SavingChoices assignment={assignment} sections={sections} />
      </FormDialog>
      {review}
    </>
  );
}

function SavingChoices({ assignment, sections }: { assignment: Assignment; sections: Section[] }) {
  const records = useAllRecords();
  const values = useWatch() as z.input<typeof schema>;
  const total = formTotal(values.criteria);
  const all = [{ assignment }, ...tickedSections(sections, values.sections)];
  const isUnscored = all.every((each) => !hasScores(records, each.assignment));
  const namesake = namesakeOf(libraryOf(records), values);
  const points = plural(assignment.totalPoints, 'point');
  return (
    <Stack>
      {isUnscored && (total !== assignment.totalPoints || values.setsPoints) && (
        <CheckboxInput
          name="setsPoints"
          label={`Make the assignment worth ${plural(total, 'point')}, as the rubric is`}
          helperText={
            assignment.totalPoints > 0
              ? `Otherwise the rubric’s total is scaled to the assignment’s ${points}.`
              : 'Otherwise the rubric’s points are extra credit.'
          }
        />
      )}
      <CheckboxInput
        name="isForLibrary"
        label={
          namesake
            ? `Also replace “${namesake.title}” in your library`
            : 'Also save to your library'
        }
        helperText="The assignment has its own copy either way."
      />
    </Stack>
  );
}

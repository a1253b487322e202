// What lies behind one cell: its score, feedback, lateness, the student's own due date, and history.
import { Alert, Button, Stack } from '@mui/material';
import { useRef } from 'react';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { describeResult } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import type { GradeValues, Records } from '@/domain/records/records';
import { lockReason } from '@/domain/schedule/calendar';
import { formatDay } from '@/lib/dates';
import { useAllRecords, useSave } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { ViewDialog } from '@/ui/ViewDialog';
import { Directions } from '@/widgets/files/Directions';
import { changeOf } from '../grid/accepted';
import { inShownOrder } from '../grid/useSheet';
import { FilledAttempts, ScoreWithRubric } from '../rubric/CellRubric';
import type { OpenDialogs } from '../useOpenDialogs';
import { AbsenceNote } from './AbsenceNote';
import { AttemptsNote } from './AttemptsNote';
import { cellSchema, formOf, readChanges, type CellForm } from './cellForm';
import { FeedbackInput } from './FeedbackInput';
import { History } from './History';
import { RetakesInput } from './RetakesInput';
import { ScoreFields } from './ScoreFields';

interface CellDialogProps {
  standing: Standing;
  result: Result;
  /** Hers and her classmates', and perhaps those of other classes. */
  standings: Standing[];
  /** For an archived class, the records that have it added. */
  archive?: Records;
  dialogs: OpenDialogs;
}

export function CellDialog({ standing, result, standings, archive, dialogs }: CellDialogProps) {
  const save = useSave();
  const records = useAllRecords();
  const goesOn = useRef(false);
  const { assignment, grade } = result;
  const inClass = standing.class;
  const shown = describeResult(rulesOf(inClass), result.work) || 'not graded';
  const title = `${dialogs.nameOf(standing)}, ${assignment.title}: ${shown}`;
  const locked = lockReason(inClass, assignment.dueDate);
  const extension = result.extendedTo
    ? ` Left blank, extended time makes it ${formatDay(result.extendedTo)}.`
    : '';
  const absence = !dialogs.isPrivate && (
    <AbsenceNote records={archive ?? records} standing={standing} assignment={assignment} />
  );

  const classmates = standings.filter((each) => each.class.id === inClass.id);
  const rows = inShownOrder(classmates, dialogs.isPrivate);
  const place = rows.indexOf(standing);
  const next = rows[place + 1];
  const nextCell = next ? `${assignment.id}_${next.student.id}` : null;
  const afterSave = useRef<string | null>(null);

  function close() {
    dialogs.setCell(afterSave.current);
    afterSave.current = null;
  }

  function change(values: Partial<GradeValues>) {
    for (const step of changeOf({ cell: { standing, result }, changes: values })) {
      save(...step.edits);
      dialogs.gridHistoryRef.current?.remember(step);
    }
  }

  function submit(_: CellForm, changed: Partial<CellForm>) {
    const entry = readChanges(inClass, result, changed);
    if (entry.problem !== undefined) throw new Error(entry.problem);
    change(entry.changes);
    afterSave.current = goesOn.current ? nextCell : null;
    goesOn.current = false;
  }

  function restore(values: GradeValues) {
    change(values);
    close();
  }

  if (locked) {
    const onward = next && (
      <Button variant="outlined" onClick={() => dialogs.setCell(nextCell)}>
        Next student
      </Button>
    );
    return (
      <ViewDialog title={title} actions={onward} onClose={close}>
        <Stack useFlexGap spacing={2}>
          <Alert severity="info">{locked}</Alert>
          {absence}
          <AttemptsNote inClass={inClass} work={result.work} />
          <Directions
            instructions={assignment.instructions ?? null}
            attachments={assignment.attachments ?? []}
          />
          <FilledAttempts result={result} />
          {grade.feedback && <div>Feedback: {grade.feedback}</div>}
          <History standing={standing} result={result} />
        </Stack>
      </ViewDialog>
    );
  }
  return (
    <FormDialog
      title={title}
      draftKey={`cell:${assignment.id}:${standing.student.id}`}
      schema={cellSchema(records, inClass, result)}
      defaultValues={formOf(inClass, result)}
      onSubmit={submit}
      onClose={close}
    >
      <ScoreFields
        inClass={inClass}
        result={result}
        position={`Student ${place + 1} of ${rows.length}`}
        onNext={next && (() => (goesOn.current = true))}
      />
      {assignment.rubric && <ScoreWithRubric onOpen={() => dialogs.setScoring(dialogs.cell)} />}
      <FeedbackInput student={standing.student} />
      {result.carriedFrom ? (
        <AttemptsNote inClass={inClass} work={result.work} />
      ) : (
        <RetakesInput inClass={inClass} result={result} />
      )}
      {absence}
      <FieldRow>
        <DateInput name="submittedDate" label="Submission Date" />
        <DateInput
          name="dueDate"
          label="This student’s due date"
          helperText={`The class’s is ${formatDay(assignment.dueDate)}.${extension}`}
        />
      </FieldRow>
      <CheckboxInput
        name="late"
        label="Late"
        helperText="The class’s late policy then applies to the school days between the two."
      />
      <History
        standing={standing}
        result={result}
        onRestore={result.carriedFrom ? undefined : restore}
      />
    </FormDialog>
  );
}

// The check before a term is marked complete: what is unfinished, whose it is, and a way to mend it.
import { Alert, Box, Button, Link, Stack } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { rulesOf } from '@/domain/grading/rules';
import { setHeld } from '@/domain/move/holding';
import { update } from '@/domain/records/edits';
import type { Assignment } from '@/domain/records/records';
import { finalsAddress } from '@/domain/reportCards/closing';
import { formatDay, today } from '@/lib/dates';
import { namesInWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useAppState, useReadRecords, useSave } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { ViewDialog } from '@/ui/ViewDialog';
import { WIDE_GAP } from '../finalEntry';
import type { SheetRow } from '../rows';
import { useSheet, type FieldName } from '../sheetContext';
import { unsavedRows } from '../unsavedTexts';
import { Finding } from './Finding';
import { findingsOf, type WorkFinding } from './findings';

const idOf = (row: SheetRow) => row.figures.standing.student.id;
const cellsIn = (found: WorkFinding[]) => found.flatMap(({ rows }) => rows).length;

interface CheckDialogProps {
  rows: SheetRow[];
  showsComments: boolean;
  /** Closes the check, and goes to that field. */
  onMend: (field: FieldName, studentId: string) => void;
  onClose: () => void;
}

export function CheckDialog({ rows, showsComments, onMend, onClose }: CheckDialogProps) {
  const { inClass, period, unsaved } = useSheet();
  const { term } = period;
  const { byStandards } = rulesOf(inClass);
  const save = useSave();
  const attempt = useAttempt();
  const saveWithUndo = useSaveWithUndo();
  const readRecords = useReadRecords();
  const unsent = useAppState(({ outbox }) => outbox.waiting);
  const refused = useAppState(({ outbox }) => outbox.rejections.length);

  const found = findingsOf(inClass, period, rows);
  const unsavedIn = (field: FieldName) => unsavedRows(unsaved, rows, field);
  const unsavedCount = unsavedIn('final').length + unsavedIn('comment').length;
  const planCount = found.planComments.length + found.planCourseComments.length;

  function complete(termId: string) {
    const lockedTerms = [...(inClass.lockedTerms ?? []), termId];
    attempt({
      run: () => save(update('class', inClass.id, { lockedTerms })),
      done: `${period.name} marked complete in ${inClass.name}`,
    });
    onClose();
  }

  const listed = (some: SheetRow[], link: (row: SheetRow) => ReactNode) => (
    <div>
      {some.map((row, place) => (
        <Fragment key={idOf(row)}>
          {place > 0 && ' · '}
          {link(row)}
        </Fragment>
      ))}
    </div>
  );
  const toFields = (some: SheetRow[], field: FieldName, label = (row: SheetRow) => row.name) =>
    listed(some, (row) => (
      <Link component="button" sx={{ font: 'inherit' }} onClick={() => onMend(field, idOf(row))}>
        {label(row)}
      </Link>
    ));
  const toPages = (some: SheetRow[], addressOf: (row: SheetRow) => string) =>
    listed(some, (row) => (
      <Link component={RouterLink} to={addressOf(row)}>
        {row.name}
      </Link>
    ));

  const grid = `/grade-tracker?tab=grid&class=${inClass.id}`;
  const toColumns = (work: WorkFinding[], action?: (assignment: Assignment) => ReactNode) =>
    work.map(({ assignment, rows: some }) => (
      <Box key={assignment.id} sx={{ mt: 0.5 }}>
        <Link component={RouterLink} to={`${grid}&assignment=${assignment.id}`}>
          {assignment.title}
        </Link>
        :{' '}
        {some.length === rows.length && some.length > 1
          ? 'everyone'
          : namesInWords(some.map(({ name }) => name))}{' '}
        {action?.(assignment)}
      </Box>
    ));
  const release = (assignment: Assignment) => (
    <Button
      size="small"
      aria-label={`Release ${assignment.title}`}
      onClick={() =>
        saveWithUndo(setHeld(readRecords(), assignment, false), `${assignment.title} released`)
      }
    >
      Release
    </Button>
  );

  const button = term && (
    <Button
      variant="contained"
      disabled={planCount + unsavedCount > 0}
      onClick={() => complete(term.id)}
    >
      Mark complete
    </Button>
  );
  return (
    <ViewDialog title={`Check ${period.name}: ${inClass.name}`} actions={button} onClose={onClose}>
      <Stack spacing={2}>
        {term && term.end >= today() && (
          <Alert severity="warning">
            {term.name} has not ended. Its last day is {formatDay(term.end)}.
          </Alert>
        )}
        {unsent > 0 && (
          <Alert severity="warning">
            {plural(unsent, 'edit is', 'edits are')} still on this device. Nobody else has your
            changes until they are sent.
          </Alert>
        )}
        {refused > 0 && (
          <Alert severity="warning">
            Some edits were not saved. Review them first, from the top of the page.
          </Alert>
        )}
        <Finding
          blocks
          count={unsavedCount}
          title="Entries that are not saved"
          effect="Correct or discard these first."
        >
          {toFields(unsavedIn('final'), 'final')}
          {toFields(unsavedIn('comment'), 'comment')}
        </Finding>
        <Finding
          blocks
          count={planCount}
          title="Comments that mention a plan"
          effect="Reword these first. A report card never mentions a plan."
        >
          {toFields(found.planComments, 'comment')}
          {found.planCourseComments.length > 0 && 'In the whole course’s comment:'}
          {toPages(found.planCourseComments, () => finalsAddress(inClass.id, null))}
        </Finding>
        <Finding
          count={cellsIn(found.ungraded)}
          title="Ungraded cells"
          clear="All work is graded."
          effect="A blank is left out of the grade."
        >
          {toColumns(found.ungraded)}
        </Finding>
        <Finding
          count={found.held.length + found.heldElsewhere.length}
          title="Held work"
          clear="No work is held from families."
          effect="The school cannot issue a student’s card until her scores are released."
        >
          {toColumns(found.held, release)}
          {found.heldElsewhere.length > 0 && 'In a term carried from another class:'}
          {toPages(found.heldElsewhere, (row) => `${grid}&finals=${inClass.id}_${idOf(row)}`)}
        </Finding>
        <Finding count={cellsIn(found.missing)} title="Missing work" clear="No work is missing.">
          {toColumns(found.missing)}
        </Finding>
        <Finding
          count={found.noGrade.length}
          title="Students with no grade"
          clear={byStandards ? undefined : 'Nobody lacks a grade.'}
          effect="Give a score, an override, or a mark such as Incomplete."
        >
          {toFields(found.noGrade, 'final')}
        </Finding>
        <Finding
          count={found.noLevel.length}
          title="Students with no level"
          clear={byStandards ? 'Everyone has a level or a mark.' : undefined}
          effect="Record a level, or give a mark such as Incomplete."
        >
          {toPages(found.noLevel, () => `/standards?class=${inClass.id}`)}
        </Finding>
        <Finding
          count={found.farOverrides.length}
          title="Overrides far from the calculated grade"
          effect={`These differ by ${WIDE_GAP} points or more. Make sure that none is a slip.`}
        >
          {toFields(
            found.farOverrides,
            'final',
            ({ name, figures }) =>
              `${name}: ${figures.given.label}, calculated ${figures.calculated.label}`,
          )}
        </Finding>
        <Finding
          count={found.lateJoiners.length}
          title="Students with no grade for an earlier term"
          effect="Her final grade has only this class’s work. If she came from another section, the office can carry her earlier terms."
        >
          {toFields(found.lateJoiners, 'final')}
        </Finding>
        {showsComments && (
          <Finding
            count={found.noComment.length}
            title="Blank comments"
            clear="Everyone has a comment."
          >
            {toFields(found.noComment, 'comment')}
          </Finding>
        )}
        {term && (
          <Box sx={{ typography: 'body2', color: 'text.secondary' }}>
            Marking it complete locks this term’s scores and finals. You can take that back until
            the school locks the term.
          </Box>
        )}
      </Stack>
    </ViewDialog>
  );
}

// What can be done with one assignment's whole column.
import { Divider, Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { absenceOn } from '@/domain/attendance/absences';
import { hasMoreTime } from '@/domain/gradebook/course';
import { linkedSections } from '@/domain/gradebook/linked/sections';
import { isGraded } from '@/domain/gradebook/standing';
import { readEntry } from '@/domain/grading/entry';
import type { Assignment } from '@/domain/records/records';
import { lockReason } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { hasDirections } from '../assignment/hasDirections';
import { useAssignmentActions } from '../assignment/useAssignmentActions';
import type { OpenDialogs } from '../useOpenDialogs';
import { AbsentQuestion } from './AbsentQuestion';
import { waitingIn, type Cell } from './sheet';
import type { Entries } from './useEntries';

interface ColumnMenuProps {
  anchor: Element;
  assignment: Assignment;
  cells: Cell[];
  entries: Entries;
  dialogs: OpenDialogs;
  onClose: () => void;
}

export default function ColumnMenu({
  anchor,
  assignment,
  cells,
  entries,
  dialogs,
  onClose,
}: ColumnMenuProps) {
  const [isFilling, setIsFilling] = useState(false);
  const [isAsking, setIsAsking] = useState(false);
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const act = useAssignmentActions(dialogs);
  const { id, held, rubric } = assignment;
  const isOpen = !lockReason(records.class[assignment.classId], assignment.dueDate);
  const others = linkedSections(records, assignment).filter(
    (each) => !lockReason(each.inClass, each.assignment.dueDate),
  );
  // A cell with unsaved text does not count as empty, since that student has handed something in.
  const empty = cells.filter(
    (cell) => cell.result.isOwed && !isGraded(cell.result.grade) && !waitingIn(cell),
  );
  const owing = empty.filter(({ result }) => !hasMoreTime(result, today()));
  const givenTime = empty.length - owing.length;
  const withTime = givenTime > 0 && `${plural(givenTime, 'student')} with more time`;
  const fill = (chosen: Cell[], text: string) =>
    entries.fill(chosen.map((cell) => ({ cell, text })));

  const withAbsences = owing.map((cell) => ({
    cell,
    absence: absenceOn(records, cell.standing.enrollment, assignment.dueDate, settings),
  }));

  function scoreNext() {
    const next = empty[0] ?? cells[0];
    if (next) dialogs.setScoring(`${id}_${next.standing.student.id}`);
  }

  function markMissing() {
    if (withAbsences.some(({ absence }) => absence)) {
      setIsAsking(true);
      return;
    }
    onClose();
    fill(owing, 'missing');
  }

  if (isAsking) {
    return (
      <AbsentQuestion
        assignment={assignment}
        owing={withAbsences}
        entries={entries}
        isPrivate={dialogs.isPrivate}
        onClose={onClose}
      />
    );
  }
  if (isFilling) {
    const score = requiredText('Score').superRefine((text, context) => {
      const problem = empty[0] && readEntry(text, empty[0].standing.class, empty[0].result).problem;
      if (problem) context.addIssue(problem);
    });
    const including = withTime ? `, including ${withTime}` : '';
    return (
      <FormDialog
        title={`Fill ${assignment.title}`}
        submitLabel="Fill"
        maxWidth="xs"
        schema={z.object({ score })}
        defaultValues={{ score: String(assignment.totalPoints) }}
        onSubmit={(values) => fill(empty, values.score)}
        onClose={onClose}
      >
        <TextInput
          name="score"
          label="Score"
          helperText={`For ${plural(empty.length, 'student')} with no grade yet${including}.`}
        />
      </FormDialog>
    );
  }

  const item = (label: string, choose: () => void) => (
    <MenuItem
      onClick={() => {
        onClose();
        choose();
      }}
    >
      {label}
    </MenuItem>
  );
  return (
    <Menu open anchorEl={anchor} onClose={onClose}>
      {rubric && item(isOpen ? 'Score with rubric' : 'Read the rubrics', scoreNext)}
      {isOpen && (
        <MenuItem disabled={empty.length === 0} onClick={() => setIsFilling(true)}>
          Fill the empty cells…
        </MenuItem>
      )}
      {isOpen && (
        <MenuItem disabled={owing.length === 0} onClick={markMissing}>
          <div>Mark the rest missing{withTime && <Caption>Skips {withTime}</Caption>}</div>
        </MenuItem>
      )}
      {!records.class[assignment.classId]?.rules?.byStandards &&
        item('Distribution', () => dialogs.setDistribution(id))}
      {hasDirections(assignment) && item('Instructions and files', () => dialogs.setDirections(id))}
      <Divider />
      {isOpen && item('Edit assignment…', () => dialogs.setAssignment(id))}
      {isOpen &&
        others.length > 0 &&
        item(`Edit in all ${others.length + 1} sections…`, () =>
          dialogs.setAssignment(id, { forAllSections: true }),
        )}
      {isOpen && item(rubric ? 'Edit rubric…' : 'Add a rubric…', () => dialogs.setRubricOf(id))}
      {isOpen && rubric && item('Remove rubric…', () => dialogs.setRubricOf(`${id}_remove`))}
      {item('Copy to other classes…', () => dialogs.setCopied(id))}
      {held && item('Release to families', () => act('release', assignment))}
      {isOpen && !held && item('Hold back from families', () => act('hold', assignment))}
      {isOpen && item('Delete assignment…', () => act('delete', assignment))}
    </Menu>
  );
}

// Shows the due dates that make-up days would give, and any grade that they move, before saving.
import { Alert, Button, Checkbox, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { givingMakeUps, standingAfter, type MakeUp } from '@/domain/attendance/makeUp';
import type { Standing } from '@/domain/gradebook/standing';
import { formatDay, today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { ViewDialog } from '@/ui/ViewDialog';

interface MakeUpDialogProps {
  student: Standing['student'];
  standings: Standing[];
  makeUps: MakeUp[];
  /** The school days given for each excused day. */
  daysEach: number;
  onClose: () => void;
}

const idOf = ({ result }: MakeUp) => result.assignment.id;
const short = (day: string) => formatDay(day, 'MMM d').replace(' ', '\u00a0');

function describeRun({ run: { first, last, days } }: MakeUp): string {
  return days === 1 ? `Out ${short(first)}` : `Out ${days} days, ${short(first)} to ${short(last)}`;
}

function gradeChanges(standings: Standing[], chosen: MakeUp[]): string[] {
  return standings.flatMap((standing) => {
    const [before, after] = [standing.shown, standingAfter(standing, chosen, today()).shown];
    if (before.label === after.label) return [];
    return `${standing.class.name} goes from ${before.label} to ${after.label}.`;
  });
}

export function MakeUpDialog({
  student,
  standings,
  makeUps,
  daysEach,
  onClose,
}: MakeUpDialogProps) {
  const saveWithUndo = useSaveWithUndo();
  const attempt = useAttempt();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const chosen = makeUps.filter((each) => !leftOut.includes(idOf(each)));
  const changes = gradeChanges(standings, chosen);
  const classOf = ({ result }: MakeUp) =>
    standings.find((each) => each.class.id === result.assignment.classId)?.class.name;

  const columns: Column<MakeUp>[] = [
    {
      title: 'Assignment',
      cell: (each) => (
        <>
          {each.result.assignment.title}
          <Caption>
            {classOf(each)} · {describeRun(each)}
          </Caption>
        </>
      ),
    },
    { title: 'Due now', cell: ({ from }) => short(from) },
    {
      title: 'Becomes',
      cell: ({ to }) => (
        <>
          {short(to)}
          {to < today() && <Caption>Already past</Caption>}
        </>
      ),
    },
  ];

  function checkbox(label: string, ids: string[]) {
    const others = leftOut.filter((id) => !ids.includes(id));
    return (
      <Checkbox
        size="small"
        checked={ids.every((id) => !leftOut.includes(id))}
        onChange={(_, isOn) => setLeftOut(isOn ? others : [...others, ...ids])}
        slotProps={{ input: { 'aria-label': label } }}
      />
    );
  }

  function give() {
    const done = `${student.label} has more time for ${plural(chosen.length, 'assignment')}`;
    saveWithUndo(givingMakeUps(student.id, chosen), done);
    onClose();
  }

  const action = (
    <Button
      variant="contained"
      disabled={chosen.length === 0}
      onClick={() => attempt({ run: give })}
    >
      Give Make-up Days
    </Button>
  );
  return (
    <ViewDialog
      title={`Make-up Days: ${student.label}`}
      closeLabel="Cancel"
      actions={action}
      onClose={onClose}
    >
      <Stack spacing={2}>
        <Typography variant="body2">
          {plural(daysEach, 'school day')} for each excused day, counted from the last day out. Only
          this student’s due dates change.
        </Typography>
        <DataTable
          label="New due dates"
          columns={columns}
          rows={makeUps}
          rowKey={idOf}
          checkboxes={{
            head: checkbox('All assignments', makeUps.map(idOf)),
            cell: (each) => checkbox(each.result.assignment.title, [idOf(each)]),
          }}
        />
        {changes.length > 0 ? (
          <Alert severity="info" role="status">
            {changes.join(' ')} Missing work does not count until its new date has passed.
          </Alert>
        ) : (
          <Caption>No grade changes.</Caption>
        )}
      </Stack>
    </ViewDialog>
  );
}

// One student's grades in one class.
import BackspaceOutlined from '@mui/icons-material/BackspaceOutlined';
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { lockReason } from '@/domain/calendar';
import { dueFor } from '@/domain/course';
import { setGrade } from '@/domain/edits';
import { describeGrade, isGraded, type Result, type Standing } from '@/domain/gradebook';
import { formatPercent } from '@/domain/grading/percent';
import { formatDay } from '@/lib/dates';
import { Explanation } from '@/sync/grades/Explanation';
import { useSaveWithUndo } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { IconAction } from '@/ui/IconAction';
import { RowActions } from '@/ui/RowActions';
import { StatusChip } from '@/ui/StatusChip';
import { ViewDialog } from '@/ui/ViewDialog';
import { standingKey, type OpenDialogs } from './useOpenDialogs';

const CLEARED = { score: null, mark: null, feedback: null, submittedDate: null, late: false };

const COLUMNS: Column<Result>[] = [
  {
    title: 'Assignment',
    cell: ({ assignment, grade }) => (
      <>
        {assignment.title} {assignment.held && <StatusChip label="Held" tone="warning" />}
        <Caption>{grade.feedback}</Caption>
      </>
    ),
  },
  { title: 'Due', wideOnly: true, cell: (result) => formatDay(dueFor(result)) },
  { title: 'Score', cell: (result) => describeGrade(result) || 'Not graded' },
  { title: 'Percent', wideOnly: true, cell: ({ percent }) => percent && formatPercent(percent) },
];

export function StandingDialog({
  standing,
  dialogs,
}: {
  standing: Standing;
  dialogs: OpenDialogs;
}) {
  const saveWithUndo = useSaveWithUndo();
  const { student, results, shown } = standing;

  function clear({ assignment, grade: { score, mark, feedback, submittedDate, late } }: Result) {
    const edits = [setGrade(assignment.id, student.id, CLEARED)];
    const undo = [
      setGrade(assignment.id, student.id, { score, mark, feedback, submittedDate, late }),
    ];
    saveWithUndo({ edits, undo }, `Grade for ${assignment.title} cleared`);
  }

  const actions = (result: Result) => {
    const { id, title, dueDate } = result.assignment;
    if (lockReason(standing.class, dueDate)) return <StatusChip label="Locked" />;
    return (
      <RowActions
        name={`grade for ${title}`}
        onEdit={() => dialogs.setGrade({ assignmentId: id, studentId: student.id })}
      >
        {isGraded(result.grade) && (
          <IconAction label={`Clear grade for ${title}`} onClick={() => clear(result)}>
            <BackspaceOutlined />
          </IconAction>
        )}
      </RowActions>
    );
  };

  const buttons = (
    <>
      <Button variant="outlined" onClick={() => dialogs.setFinals(standingKey(standing))}>
        Final grades
      </Button>
      {!dialogs.isPrivate && (
        <Button variant="outlined" component={Link} to={`/family-preview/${student.id}`}>
          Family preview
        </Button>
      )}
    </>
  );
  return (
    <ViewDialog
      title={dialogs.nameOf(standing)}
      maxWidth="md"
      actions={buttons}
      onClose={() => dialogs.setStanding(null)}
    >
      <Typography>
        Current grade in {standing.class.name}: <strong>{shown.label}</strong>
      </Typography>
      <Explanation course={standing.course} />
      {!dialogs.isPrivate && (
        <Box sx={{ mt: 2 }}>
          <DataTable
            label="Grades"
            columns={COLUMNS}
            rows={results}
            rowKey={({ assignment }) => assignment.id}
            actions={actions}
          />
        </Box>
      )}
    </ViewDialog>
  );
}

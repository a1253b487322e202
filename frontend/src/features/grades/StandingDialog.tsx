// One student's grades in one class.
import BackspaceOutlined from '@mui/icons-material/BackspaceOutlined';
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { isGraded, type Result, type Standing } from '@/domain/gradebook/standing';
import { termStanding } from '@/domain/gradebook/termStanding';
import { listAttempts } from '@/domain/grading/attemptWords';
import { lockReason } from '@/domain/schedule/calendar';
import { termIndexIn, WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { IconAction } from '@/ui/IconAction';
import { RowActions } from '@/ui/RowActions';
import { StatusChip } from '@/ui/StatusChip';
import { ViewDialog } from '@/ui/ViewDialog';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { Explanation } from '@/widgets/grades/Explanation';
import { ResultsTable } from '@/widgets/grades/ResultsTable';
import { TermPicker } from '@/widgets/grades/TermPicker';
import { useChosenTerm } from '@/widgets/grades/useChosenTerm';
import { finalsLink } from './finalsLink';
import { changeOf } from './grid/accepted';
import { OtherTerms } from './OtherTerms';
import { standingKey, standingKeyIn, type OpenDialogs } from './useOpenDialogs';

const CLEARED = { score: null, mark: null, feedback: null, submittedDate: null, late: false };

const HEADLINE = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  mb: 1,
};

export function StandingDialog({
  standing,
  dialogs,
}: {
  standing: Standing;
  dialogs: OpenDialogs;
}) {
  const saveWithUndo = useSaveWithUndo();
  const confirm = useConfirm();
  const period = useChosenTerm([standing.class], dialogs.explainedTerm);
  const inTerm = termStanding(standing, period.term);
  const { student, shown, term, year } = inTerm;
  const hasFigure = !standing.course.rules.byStandards || shown.mark !== undefined;
  const elsewhere = standing.results.length - inTerm.results.length;
  const isArchived = standing.class.archived;
  const isLocked = term !== null && standing.class.lockedTerms?.includes(term.id);

  async function clear(result: Result) {
    const { assignment, grade, work } = result;
    if (work.attempts) {
      const message = `${assignment.title} was retaken: ${listAttempts(work.attempts)}.`;
      if (!(await confirm({ message, confirmLabel: 'Clear every attempt' }))) return;
    }
    const changes = {
      ...CLEARED,
      ...(grade.retakes.length > 0 && { retakes: [] }),
      ...(grade.rubricMarks.length > 0 && { rubricMarks: [] }),
    };
    const what = grade.rubricMarks.length > 0 ? 'Grade and rubric' : 'Grade';
    for (const step of changeOf({ cell: { standing, result }, changes })) {
      saveWithUndo(step, `${what} for ${assignment.title} cleared`);
    }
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
          <IconAction label={`Clear grade for ${title}`} onClick={() => void clear(result)}>
            <BackspaceOutlined />
          </IconAction>
        )}
      </RowActions>
    );
  };

  const buttons = (
    <>
      <Button variant="outlined" onClick={() => dialogs.setFinals(standingKey(standing))}>
        Enrollment
      </Button>
      <Button variant="outlined" component={Link} to={finalsLink(standing.class, term)}>
        Finals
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
      actions={!isArchived && buttons}
      onClose={() => dialogs.setStanding(null)}
    >
      <Box sx={HEADLINE}>
        {hasFigure ? (
          <Typography>
            {term?.name ?? 'Current'} grade in {standing.class.name}: <strong>{shown.label}</strong>
            {term && ` · Year: ${year.label}`}
          </Typography>
        ) : (
          <Typography>
            {standing.class.name}: <ByStandardsNote inClass={standing.class} />
          </Typography>
        )}
        <TermPicker
          {...period}
          choose={(choice) => dialogs.setStanding(standingKeyIn(standing, choice))}
        />
      </Box>
      {hasFigure && (
        <Explanation
          course={standing.course}
          term={termIndexIn(standing.class, term)}
          isOver={isArchived || isLocked}
        />
      )}
      {!dialogs.isPrivate && (
        <Box sx={{ mt: 2 }}>
          {(inTerm.results.length > 0 || elsewhere === 0) && (
            <ResultsTable standing={inTerm} actions={isArchived ? undefined : actions} />
          )}
          <OtherTerms
            count={elsewhere}
            onShow={() => dialogs.setStanding(standingKeyIn(standing, WHOLE_YEAR))}
          />
        </Box>
      )}
    </ViewDialog>
  );
}

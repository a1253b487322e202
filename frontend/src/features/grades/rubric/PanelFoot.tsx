// The foot of the scoring panel: the running total, Missing and Excused, and the way on.
import ArrowBack from '@mui/icons-material/ArrowBack';
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Button, Chip, IconButton, Typography } from '@mui/material';
import { isScored } from '@/domain/gradebook/course';
import { whichCounts } from '@/domain/grading/attemptWords';
import { remarkOn } from '@/domain/grading/entry';
import { rulesOf } from '@/domain/grading/rules';
import { runningTotal } from '@/domain/rubrics/rubric';
import { attemptOf } from '@/domain/rubrics/scoring';
import { today } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { useIsPhone } from '@/ui/useIsPhone';
import { ScoreNotice } from './ScoreNotice';
import { SyncTrouble } from './SyncTrouble';
import type { ScoredCell, Scoring } from './useScoring';

interface PanelFootProps {
  cell: ScoredCell;
  scoring: Scoring;
  /** How the last key was read, or why it did nothing. Otherwise ''. */
  hint: string;
  /** A button here has been used, and the keys can have the focus back. */
  onActed: () => void;
  onPrevious?: () => void;
  onNext?: () => void;
  onClose: () => void;
}

/** As in the grid. Missing clears the score, because a score would override the mark. */
const MARKED = {
  missing: { mark: 'missing', score: null, late: false, submittedDate: null },
  excused: { mark: 'excused' },
} as const;

const KEYS = 'A number rates, ↑↓ move, C comment, F feedback, R retake, Enter next.';
const FOOT = { display: 'grid', gap: 1, px: 2, py: 1.5, borderTop: 1, borderColor: 'divider' };
const ROW = { display: 'flex', alignItems: 'center', gap: 1 };

export function PanelFoot(props: PanelFootProps) {
  const { cell, scoring, hint, onActed, onPrevious, onNext, onClose } = props;
  const isPhone = useIsPhone();
  const { scored, change, closed } = scoring;
  const { grade, assignment } = scored;
  const { score, rubricMarks } = attemptOf(scored);
  const { points, outOf, unmarked } = runningTotal(scored.rubric, rubricMarks);
  const remark = remarkOn(cell.standing.class, cell.result, today());
  const counts = whichCounts(rulesOf(cell.standing.class).retakes, cell.result.work);
  // Work with a scored retake cannot be missing.
  const canBeMissing = !isScored({ ...grade, score: null });
  const marks = canBeMissing ? (['missing', 'excused'] as const) : (['excused'] as const);

  function toggle(mark: 'missing' | 'excused') {
    change(() => (grade.mark === mark ? { mark: null } : MARKED[mark]));
    onActed();
  }

  return (
    <Box sx={FOOT}>
      <SyncTrouble />
      {!closed && <ScoreNotice scoring={scoring} onActed={onActed} />}
      <div role="status">
        <Box sx={{ ...ROW, alignItems: 'baseline', justifyContent: 'space-between' }}>
          <Typography variant="body2">
            Rubric: {points} of {outOf}
            {unmarked > 0 && `, ${unmarked} to mark`}
          </Typography>
          <Typography variant="h3" component="p">
            {grade.mark === 'excused' && 'Excused. '}
            {score === null ? 'No score' : `Score: ${score} / ${assignment.totalPoints}`}
          </Typography>
        </Box>
        {counts && <Typography variant="body2">{counts}</Typography>}
        {remark && <Caption>{remark}</Caption>}
        {hint && (
          <Typography variant="caption" component="p" color="warning" sx={{ fontWeight: 650 }}>
            {hint}
          </Typography>
        )}
        {!hint && !isPhone && !closed && <Caption>{KEYS}</Caption>}
      </div>
      <Box sx={ROW}>
        {!closed &&
          scored.retakeId === null &&
          marks.map((mark) => (
            <Chip
              key={mark}
              label={capitalize(mark)}
              aria-pressed={grade.mark === mark}
              color={grade.mark === mark ? 'primary' : 'default'}
              variant={grade.mark === mark ? 'filled' : 'outlined'}
              onClick={() => toggle(mark)}
            />
          ))}
        <IconButton
          aria-label="Previous student"
          title="Previous student (Shift+Enter)"
          disabled={!onPrevious}
          sx={{ ml: 'auto' }}
          onClick={onPrevious}
        >
          <ArrowBack fontSize="small" />
        </IconButton>
        <Button
          variant="contained"
          endIcon={onNext && <ArrowForward />}
          sx={{ whiteSpace: 'nowrap' }}
          onClick={onNext ?? onClose}
        >
          {onNext ? 'Next student' : 'Done'}
        </Button>
      </Box>
    </Box>
  );
}

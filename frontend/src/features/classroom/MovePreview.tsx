// What a move does to the grade and the levels in one class, and where each score goes.
import { Alert, AlertTitle, Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { isGraded } from '@/domain/gradebook/standing';
import { describeScore } from '@/domain/grading/result';
import { isStarted } from '@/domain/move/copiedGrade';
import type { ClassMove, MovedScore } from '@/domain/move/sectionMove';
import { formatDay } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { MovedLevels } from './MovedLevels';
import {
  cardNotes,
  earlierScoreNotes,
  familyNotes,
  finalsNotes,
  headline,
  isByStandards,
} from './moveWords';

interface MovePreviewProps {
  move: ClassMove;
  onPair: (ownId: string, theirId: string) => void;
}

function replacesAnother({ result, target }: MovedScore): boolean {
  if (!target || !isGraded(target.grade)) return false;
  return describeScore(target.work) !== describeScore(result.work);
}

export function MovePreview({ move, onPair }: MovePreviewProps) {
  const { before, after, terms, staying, outdone, scores } = move;
  // Worked out only once, so that a row stays in view after the teacher has paired it.
  const [asked] = useState(() =>
    scores
      .filter((each) => !each.target || replacesAnother(each))
      .map(({ result }) => result.work.id),
  );
  const [showsAll, setShowsAll] = useState(false);
  const listed = scores.filter(({ result }) => showsAll || asked.includes(result.work.id));
  const copied = scores.filter(({ target }) => target).length;
  const behind = scores.filter(({ target, earlier }) => !target && !earlier).length;
  const cleared = scores.filter(
    ({ result, target }) => target && !isStarted(result.grade) && !result.grade.feedback,
  ).length;

  if (!after) {
    return (
      <Alert severity="warning">
        The new section has no class like {before.class.name}.{' '}
        {isByStandards(before)
          ? 'The levels there stay'
          : `The grade there, ${before.shown.label}, stays`}{' '}
        on the student’s page.
      </Alert>
    );
  }
  const hasLevels = move.evidence.standards + move.evidence.removed.length + move.levels.length > 0;
  const isSame = before.shown.label === after.shown.label;
  const notes = [...earlierScoreNotes(move), ...familyNotes(move)];
  const leavesNothing = behind + staying.length + outdone.length + notes.length === 0;
  return (
    <Stack spacing={1}>
      <Alert severity={isSame && leavesNothing ? 'info' : 'warning'} role="status">
        <AlertTitle>{headline(move, after)}</AlertTitle>
        {terms.length > 0 && `The grade for ${inWords(terms)} comes as it stands. `}
        {staying.length > 0 &&
          `${after.class.name} has no term like ${inWords(staying)}, so the grades and comments given for that stay behind. `}
        {outdone.map(
          ({ name, label }) =>
            `${after.class.name} already has grades in ${name}, so its ${label} from ${before.class.name} does not come as a whole. `,
        )}
        {plural(copied - cleared, 'score')} will be carried over.
        {cleared > 0 && ` ${plural(cleared, 'score')} that you cleared will be cleared there too.`}
        {behind > 0 &&
          ` ${plural(behind, 'score')} will stay behind, readable on the student’s page, and will not count${hasLevels ? ' in a percentage' : ''}.`}
        {[...notes, ...finalsNotes(move), ...cardNotes(move)].map((note, place) => (
          <Box key={place} sx={{ mt: 1, overflowWrap: 'anywhere' }}>
            {note}
          </Box>
        ))}
      </Alert>
      {hasLevels && <MovedLevels move={move} />}
      {listed.map((score) => (
        <ScoreRow key={score.result.work.id} score={score} onPair={onPair} />
      ))}
      {listed.length < scores.length && (
        <Button size="small" sx={{ alignSelf: 'start' }} onClick={() => setShowsAll(true)}>
          Show the matched scores
        </Button>
      )}
    </Stack>
  );
}

function ScoreRow({ score, onPair }: { score: MovedScore; onPair: MovePreviewProps['onPair'] }) {
  const { assignment, grade, work } = score.result;
  const unscored = work.feedback ? 'Feedback only' : 'Cleared';
  const { target, choices } = score;
  const notes = [
    describeScore(work) || (isStarted(grade) ? 'Rubric partly filled' : unscored),
    work.attempts && plural(work.attempts.length, 'attempt'),
    assignment.held && 'held, so it goes only to held work',
    target && target.work.totalPoints !== work.totalPoints && 'scaled to the other total',
    target && replacesAnother(score) && `replaces ${describeScore(target.work)}`,
  ];
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <Typography
        variant="body2"
        component="div"
        sx={{ flex: '1 1 10rem', overflowWrap: 'anywhere' }}
      >
        {assignment.title}
        <Caption>{notes.filter(Boolean).join(', ')}</Caption>
      </Typography>
      <FilterSelect
        label={`Where ${assignment.title} goes`}
        allLabel="Stays behind"
        value={target?.assignment.id ?? ''}
        onChange={(id) => onPair(assignment.id, id)}
        options={choices.map(({ id, title, totalPoints, dueDate }) => ({
          value: id,
          label: `${title} (out of ${totalPoints}, ${formatDay(dueDate, 'MMM d')})`,
        }))}
      />
    </Box>
  );
}

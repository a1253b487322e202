// One student's rubric in the scoring panel, and the keys that fill it.
import { Alert, Box, Stack } from '@mui/material';
import { useRef, useState } from 'react';
import { retakeObstacle } from '@/domain/grading/retakeEntry';
import { lacksFirstAttempt, unfinishedRetake } from '@/domain/rubrics/attempts';
import type { Criterion } from '@/domain/rubrics/marks';
import { markFor } from '@/domain/rubrics/rubric';
import { attemptOf, giveComment, givePoints } from '@/domain/rubrics/scoring';
import { readKey, type TypedNumber } from '@/domain/rubrics/typedKeys';
import { newId } from '@/lib/ids';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';
import { AttemptSwitch } from './AttemptSwitch';
import { CriterionScorer } from './CriterionScorer';
import { OverallFeedback } from './OverallFeedback';
import { PanelFoot } from './PanelFoot';
import { usePanelKeys } from './usePanelKeys';
import { useScoring, type ScoredCell } from './useScoring';

interface StudentRubricProps extends ScoredCell {
  /** She is scoring a pile of retakes, so each student opens on a retake. */
  isOnRetakes: boolean;
  onRetakes: (isOn: boolean) => void;
  onPrevious?: () => void;
  onNext?: () => void;
  onClose: () => void;
}

const LAST = 'This is the last student. Esc closes the panel.';
const NO_FIRST = 'This student has no first attempt, so what you give here is the first.';
const ROOT = { display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0, outline: 0 };
const BODY = { flex: 1, overflowY: 'auto', px: 2, py: 1, borderTop: 1, borderColor: 'divider' };

export function StudentRubric(props: StudentRubricProps) {
  const { isOnRetakes, onRetakes, onPrevious, onNext, onClose, ...cell } = props;
  const { criteria } = cell.rubric;
  const scoring = useScoring(cell, isOnRetakes);
  const { scored, change, closed } = scoring;
  const marks = attemptOf(scored).rubricMarks;
  /** The criterion that the next key is for. Past the last one, number keys do nothing. */
  const [active, setActive] = useState(0);
  const [hint, setHint] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const typed = useRef<TypedNumber | null>(null);
  /** The place of the criterion that she has just rated, which is the one that C comments on. */
  const justRated = useRef<number | null>(null);
  const [isFirstInPile] = useState(isOnRetakes && lacksFirstAttempt(scored.grade));
  const criterion = closed ? undefined : criteria[active];

  function moveTo(place: number, keepsFocus = false) {
    setActive(Math.max(0, Math.min(place, criteria.length)));
    setHint('');
    typed.current = null;
    justRated.current = null;
    if (!keepsFocus) root.current?.focus({ preventScroll: true });
  }

  function give(to: Criterion, points: number | null, keepsFocus = false) {
    if (!change((latest) => givePoints(latest, to, points))) return;
    const place = criteria.findIndex(({ id }) => id === to.id);
    moveTo(points === null ? place : place + 1, keepsFocus);
    justRated.current = place;
    if (scored.retakeId !== null) onRetakes(true);
  }

  function takeNumber(key: string, at: number) {
    if (closed) return;
    const reading = readKey(typed.current, criterion, key, at);
    if (reading.gives) give(reading.gives.criterion, reading.gives.points);
    typed.current = reading.typed;
    setHint(reading.hint);
  }

  function startComment() {
    typed.current = null;
    const place = justRated.current ?? Math.min(active, criteria.length - 1);
    find(`[data-comment="${place}"]`)?.click();
  }

  function showAttempt(retakeId: string | null) {
    scoring.showAttempt(retakeId);
    onRetakes(retakeId !== null);
    moveTo(0);
  }

  function startRetake() {
    if (closed || scoring.isNewRetake) return;
    const unfinished = unfinishedRetake(scored.grade);
    const obstacle = retakeObstacle(scored.grade);
    if (unfinished) showAttempt(unfinished.id);
    else if (lacksFirstAttempt(scored.grade)) setHint('There is no first attempt to retake yet.');
    else if (obstacle) setHint(obstacle);
    else showAttempt(newId());
  }

  function goOn() {
    if (onNext) {
      onNext();
      return;
    }
    moveTo(criteria.length);
    setHint(LAST);
  }

  function undo() {
    const place = scoring.undo();
    if (place >= 0) moveTo(place);
  }

  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
  usePanelKeys(root, {
    number: takeNumber,
    next: goOn,
    previous: () => onPrevious?.(),
    up: () => moveTo(active - 1),
    down: () => moveTo(active + 1),
    clear: () => (criterion ? give(criterion, null) : moveTo(active - 1)),
    comment: startComment,
    retake: startRetake,
    feedback: () => find('[name="feedback"]')?.focus(),
    undo,
  });

  return (
    <Box ref={root} tabIndex={-1} sx={ROOT}>
      <AttemptSwitch scoring={scoring} onRetake={startRetake} onShow={showAttempt} />
      <Stack useFlexGap spacing={0.5} tabIndex={closed ? 0 : undefined} sx={BODY}>
        {closed ? (
          <>
            <Alert severity="info">{closed}</Alert>
            <FilledRubric rubric={cell.rubric} marks={marks} />
            {scored.grade.feedback && <div>Feedback: {scored.grade.feedback}</div>}
          </>
        ) : (
          <>
            {isFirstInPile && scored.retakeId === null && (
              <Alert severity="warning">{NO_FIRST}</Alert>
            )}
            {criteria.map((each, place) => (
              <CriterionScorer
                key={`${scored.retakeId} ${each.id}`}
                criterion={each}
                place={place}
                mark={markFor(each, marks)}
                isActive={place === active}
                onGive={(points, keepsFocus) => give(each, points, keepsFocus)}
                onComment={(text) => change((latest) => giveComment(latest, each, text))}
              />
            ))}
            <OverallFeedback
              student={props.standing.student}
              feedback={scored.grade.feedback}
              onSave={(feedback) => change(() => ({ feedback }))}
            />
          </>
        )}
      </Stack>
      <PanelFoot
        cell={cell}
        scoring={scoring}
        hint={hint}
        onActed={() => moveTo(active)}
        onPrevious={onPrevious}
        onNext={onNext}
        onClose={onClose}
      />
    </Box>
  );
}

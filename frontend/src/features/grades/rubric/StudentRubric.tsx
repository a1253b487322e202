// One student's rubric in the scoring panel, and the keys that fill it.
import { Alert, Box, Stack } from '@mui/material';
import { useRef, useState } from 'react';
import type { Criterion } from '@/domain/rubrics/marks';
import { pointsForKey, ratingKeys } from '@/domain/rubrics/ratingKeys';
import { markFor } from '@/domain/rubrics/rubric';
import { attemptOf, giveComment, givePoints } from '@/domain/rubrics/scoring';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';
import { AttemptSwitch } from './AttemptSwitch';
import { CriterionScorer } from './CriterionScorer';
import { OverallFeedback } from './OverallFeedback';
import { PanelFoot } from './PanelFoot';
import { usePanelKeys } from './usePanelKeys';
import { useScoring, type ScoredCell } from './useScoring';

interface StudentRubricProps extends ScoredCell {
  onPrevious?: () => void;
  onNext?: () => void;
  onClose: () => void;
}

const LAST = 'This is the last student. Esc closes the panel.';
const ROOT = { display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0, outline: 0 };
const BODY = { flex: 1, overflowY: 'auto', px: 2, py: 1, borderTop: 1, borderColor: 'divider' };

export function StudentRubric({ onPrevious, onNext, onClose, ...cell }: StudentRubricProps) {
  const { criteria } = cell.rubric;
  const scoring = useScoring(cell);
  const { scored, change, closed } = scoring;
  const marks = attemptOf(scored).rubricMarks;
  /** The criterion that the next key is for. Past the last one, number keys do nothing. */
  const [active, setActive] = useState(0);
  const [hint, setHint] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const criterion = closed ? undefined : criteria[active];

  function moveTo(place: number) {
    setActive(Math.max(0, Math.min(place, criteria.length)));
    setHint('');
    root.current?.focus({ preventScroll: true });
  }

  function give(to: Criterion, points: number | null, keepsFocus = false) {
    if (!change((latest) => givePoints(latest, to, points))) return;
    const next = criteria.indexOf(to) + (points === null ? 0 : 1);
    if (keepsFocus) setActive(next);
    else moveTo(next);
  }

  function takeNumber(key: number) {
    if (closed) return;
    if (!criterion) {
      setHint(onNext ? 'That was the last criterion. Enter is the next student.' : LAST);
      return;
    }
    const points = pointsForKey(criterion, key);
    if (points !== null) give(criterion, points);
    else setHint(`The keys for ${criterion.title} are ${ratingKeys(criterion).join(', ')}.`);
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
    comment: () => find(`[data-comment="${Math.min(active, criteria.length - 1)}"]`)?.click(),
    feedback: () => find('[name="feedback"]')?.focus(),
    undo,
  });

  function showAttempt(retakeId: string | null) {
    scoring.showAttempt(retakeId);
    moveTo(0);
  }

  return (
    <Box ref={root} tabIndex={-1} sx={ROOT}>
      <AttemptSwitch scored={scored} canAdd={!closed} onShow={showAttempt} />
      <Stack useFlexGap spacing={0.5} tabIndex={closed ? 0 : undefined} sx={BODY}>
        {closed ? (
          <>
            <Alert severity="info">{closed}</Alert>
            <FilledRubric rubric={cell.rubric} marks={marks} />
            {scored.grade.feedback && <div>Feedback: {scored.grade.feedback}</div>}
          </>
        ) : (
          <>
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

// Says when an attempt's score is not the one that its rubric gives, and offers the other.
import { Alert, Button } from '@mui/material';
import { attemptOf, giveScore, scoreByRubric } from '@/domain/rubrics/scoring';
import type { Scoring } from './useScoring';

function noticeOf({ scored, replaced }: Scoring) {
  const { score } = attemptOf(scored);
  const byRubric = scoreByRubric(scored);
  if (replaced !== null) {
    return { text: `The score was ${replaced} before.`, label: 'Put back', offered: replaced };
  }
  if (score === byRubric) return null;
  if (byRubric === null) {
    return { text: `The score of ${score} stays until a full rubric replaces it.` };
  }
  const text =
    score === null
      ? `The rubric gives ${byRubric}, which is not counted.`
      : `The score is ${score}, but the rubric gives ${byRubric}. A new rating replaces the score.`;
  return { text, label: 'Use', offered: byRubric };
}

export function ScoreNotice({ scoring, onActed }: { scoring: Scoring; onActed: () => void }) {
  const notice = noticeOf(scoring);
  if (!notice) return null;
  const { text, label, offered } = notice;

  function take(score: number) {
    scoring.change((latest) => giveScore(latest, score));
    onActed();
  }

  const action = offered !== undefined && (
    <Button size="small" sx={{ whiteSpace: 'nowrap' }} onClick={() => take(offered)}>
      {label} {offered}
    </Button>
  );
  return (
    <Alert severity="info" action={action}>
      {text}
    </Alert>
  );
}

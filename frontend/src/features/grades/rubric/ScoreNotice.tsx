// Says when an attempt's score is not the one that its rubric gives, and offers the other.
import { Alert, Button } from '@mui/material';
import { attemptOf, giveScore, putBack, scoreByRubric } from '@/domain/rubrics/scoring';
import type { Scoring } from './useScoring';

interface Notice {
  text: string;
  label?: string;
  changes?: Parameters<Scoring['change']>[0];
}

function noticeOf({ scored, replaced }: Scoring): Notice | null {
  const { score } = attemptOf(scored);
  const byRubric = scoreByRubric(scored);
  if (replaced !== null) {
    return {
      text: `The score was ${replaced.score} before.`,
      label: `Put back ${replaced.score}`,
      changes: (latest) => putBack(latest, replaced),
    };
  }
  if (score === byRubric) return null;
  if (byRubric === null) {
    return { text: `The score of ${score} stays until a full rubric replaces it.` };
  }
  const text =
    score === null
      ? `The rubric gives ${byRubric}, which is not counted.`
      : `The score is ${score}, but the rubric gives ${byRubric}. A new rating replaces the score.`;
  return { text, label: `Use ${byRubric}`, changes: (latest) => giveScore(latest, byRubric) };
}

export function ScoreNotice({ scoring, onActed }: { scoring: Scoring; onActed: () => void }) {
  const notice = noticeOf(scoring);
  if (!notice) return null;
  const { text, label, changes } = notice;

  function take() {
    if (changes) scoring.change(changes);
    onActed();
  }

  const action = changes && (
    <Button size="small" sx={{ whiteSpace: 'nowrap' }} onClick={take}>
      {label}
    </Button>
  );
  return (
    <Alert severity="info" action={action}>
      {text}
    </Alert>
  );
}

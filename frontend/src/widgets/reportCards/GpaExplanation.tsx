// How a GPA is worked out.
import type { Gpa } from '@/domain/reportCards/gpa';

export function GpaExplanation({ gpa }: { gpa: Gpa }) {
  return (
    <p>
      {gpa.points} points ÷ {gpa.creditsAttempted} credits = {gpa.unweighted?.toFixed(2)}
    </p>
  );
}

// Says, before new total points are saved, which scores will not follow them.
import { scoresOf } from '@/domain/gradebook/linked/changes';
import type { Records } from '@/domain/records/records';
import { canScaleTyped, scalableAttempts, type Rescale } from '@/domain/rubrics/rescaling';
import { plural } from '@/lib/text';
import type { SectionPlan } from './sectionPlans';

export function unscaledWords(
  records: Records,
  sections: Pick<SectionPlan, 'assignment' | 'changes'>[],
  { scalesRubric, scalesTyped }: Rescale,
): string[] {
  let unticked = 0;
  let closed = 0;
  for (const { assignment, changes } of sections) {
    if (!assignment || changes.totalPoints === undefined) continue;
    const { byRubric, typed } = scalableAttempts(records, assignment);
    if (!scalesRubric) unticked += byRubric.length;
    if (!scalesTyped && canScaleTyped(assignment, changes.totalPoints)) unticked += typed.length;
    closed += scoresOf(records, assignment.id).length - byRubric.length - typed.length;
  }

  const stay = (count: number) => plural(count, 'score keeps its', 'scores keep their');
  return [
    unticked > 0 &&
      `${stay(unticked)} points. To keep the percentage instead, go back and tick Rescale.`,
    closed > 0 &&
      `Students who have left the class or carried the term in are not rescaled (${plural(closed, 'score')}).`,
  ].filter((words) => words !== false);
}

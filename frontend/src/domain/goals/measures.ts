// Which of a plan's goals have a measure.
import type { Row } from '../records';
import type { Measure } from './aimLine';

type Goals = Pick<Row<'plan'>, 'goals' | 'measures'>;

export function measureOf({ measures = [] }: Goals, goal: string): Measure | undefined {
  return measures.find((measure) => measure.goal === goal);
}

export function currentMeasures({ goals, measures = [] }: Goals): Measure[] {
  return measures.filter(({ goal }) => goals.includes(goal));
}

/** Their goals have left the plan. They keep their observations. */
export function formerMeasures({ goals, measures = [] }: Goals): Measure[] {
  return measures.filter(({ goal }) => !goals.includes(goal));
}

/** A measure follows a goal that is reworded in its place, and keeps most of its words. */
export function measuresAfterEdit(plan: Goals, goals: string[]): Measure[] {
  return (plan.measures ?? []).map((measure) => {
    const next = goals[plan.goals.indexOf(measure.goal)];
    if (goals.includes(measure.goal) || !next || plan.goals.includes(next)) return measure;
    const words = wordsOf(measure.goal);
    const kept = words.filter((word) => wordsOf(next).includes(word));
    return kept.length > words.length / 2 && !measureOf(plan, next)
      ? { ...measure, goal: next }
      : measure;
  });
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/\s+/);
}

// The standards that a plan's goals name. They stay on the plan: no class gets a copy because of
// them, since that would tell its other readers what a child's plan says.
import { classesEverOf, isPast, standingIn } from '../gradebook/past';
import type { Fields, Records } from '../records/records';
import { assessedStandards } from '../standards/results';
import { standardLabel, type StandardTag } from '../standards/tags';
import { goalFields, goalsOf } from './measures';

type Plan = Pick<Fields<'plan'>, 'goalStandards' | 'measures'>;

export interface TaggedGoal {
  id: string;
  text: string;
  standards: StandardTag[];
}

export function standardsOfGoal({ goalStandards = [] }: Plan, goalId: string): StandardTag[] {
  return goalStandards.filter((each) => each.goalId === goalId).map(({ standard }) => standard);
}

/** Such as 'Reads 90 words a minute (RF.3.4)'. */
export function goalWithStandards(plan: Plan, { id, text }: Pick<TaggedGoal, 'id' | 'text'>) {
  const labels = standardsOfGoal(plan, id).map(standardLabel);
  return labels.length > 0 ? `${text} (${labels.join(', ')})` : text;
}

/** The plan's `goalStandards` once it has these goals. A removed goal's standards go with it. */
export function goalStandardsOf({ measures }: Plan, goals: TaggedGoal[]) {
  // A goal that is worded like an unused measure takes that measure's id when it is saved.
  const saved = goalsOf({ ...goalFields(goals), measures });
  return goals.flatMap(({ id, standards }, place) =>
    standards.map((standard) => ({ goalId: saved[place]?.id ?? id, standard })),
  );
}

/** Her results in the reader's own classes that she is in now, where she has evidence. */
export function presentResults(records: Records, studentId: string) {
  return classesEverOf(records, studentId).flatMap((inClass) => {
    const standing = standingIn(records, inClass.id, studentId);
    if (!standing || isPast(standing)) return [];
    return assessedStandards(records, standing).map((result) => ({ ...result, inClass }));
  });
}

// A plan's goals with their measures. A goal and its measure share an id.
import { v5 } from 'uuid';
import { newId } from '@/lib/ids';
import type { Row } from '../records/records';
import type { Measure } from './aimLine';

type Goals = Pick<Row<'plan'>, 'goals' | 'goalIds' | 'measures' | 'goalStandards'>;

export interface Goal {
  id: string;
  text: string;
  measure?: Measure;
}

/**
 * Pairs each goal with its measure by id. A goal without one takes an unused measure with the same
 * wording, as src/records/special_education/goal_ids.rs does. That fallback also handles plan
 * versions that have no goal ids.
 */
export function goalsOf({ goals, goalIds = [], measures = [] }: Goals): Goal[] {
  const ids = goalIds.length === goals.length ? [...goalIds] : [];
  const unreplaced = measures.filter(({ formerGoalId }) => !formerGoalId);
  return goals.map((text, place) => {
    const measure =
      measures.find(({ id }) => id === ids[place]) ??
      unreplaced.find(({ id, goal }) => goal === text && !ids.includes(id));
    const id = measure?.id ?? ids[place] ?? v5(`${place}:${text}`, v5.URL);
    ids[place] = id;
    return { id, text, measure: measure && { ...measure, goal: text } };
  });
}

/** The two lists are always sent together, so that an edit from elsewhere cannot misalign them. */
export function goalFields(goals: Goal[]) {
  return { goals: goals.map(({ text }) => text), goalIds: goals.map(({ id }) => id) };
}

export function currentMeasures(plan: Goals): Measure[] {
  return goalsOf(plan).flatMap(({ measure }) => measure ?? []);
}

/** The measures whose goal was removed or given another measure. They keep their observations. */
export function formerMeasures(plan: Goals): Measure[] {
  const goals = goalsOf(plan);
  const former = (plan.measures ?? []).filter(({ id }) => goals.every((goal) => goal.id !== id));
  return former.map((measure) => {
    const goal = goals.find(({ id }) => id === measure.formerGoalId);
    return goal ? { ...measure, goal: goal.text } : measure;
  });
}

/**
 * The plan's fields with `measure` set on this goal. The goal's previous measure becomes a former
 * one.
 */
export function withMeasure(plan: Goals, goalId: string, measure: Measure): Partial<Goals> {
  const goals = goalsOf(plan);
  const goal = goals.find(({ id }) => id === goalId);
  const all = [...currentMeasures(plan), ...formerMeasures(plan)];
  const others = all.filter(({ id }) => id !== measure.id);
  if (!goal) {
    const stored = all.find(({ id }) => id === measure.id);
    return { measures: [...others, { ...stored, ...measure }] };
  }
  const tied = { ...measure, goal: goal.text };
  if (goal.id === measure.id) return { measures: [...others, tied] };

  // The goal takes the measure's id, so a goal that had this id needs another.
  const newIds = new Map([
    [goal.id, measure.id],
    [measure.id, newId()],
  ]);
  const retied = goals.map((each) => ({ ...each, id: newIds.get(each.id) ?? each.id }));
  const following = others.map((each) => {
    const formerGoalId = newIds.get(each.id === goal.id ? goal.id : (each.formerGoalId ?? ''));
    return formerGoalId ? { ...each, formerGoalId } : each;
  });
  const goalStandards = plan.goalStandards?.map((each) => {
    return { ...each, goalId: newIds.get(each.goalId) ?? each.goalId };
  });
  const tags = goalStandards?.length ? { goalStandards } : {};
  return { measures: [...following, tied], ...goalFields(retied), ...tags };
}

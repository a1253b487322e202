// How assignments, lessons, rubric criteria and plan goals name standards.
import type { Assignment, Fields, Schemas } from '../records/records';

/** A standard or a skill, with all that a class's copy of it holds. */
export type Standard = Omit<Fields<'classStandard'>, 'classId'> & { scale: Schemas['Scale'] };
export type StandardTag = Schemas['StandardTag'];

export function tagOf({ standardId, code, name }: Standard): StandardTag {
  return { id: standardId, code: code ?? null, name };
}

/** Its code, or its name if it has none. */
export function standardLabel({ code, name }: Pick<StandardTag, 'code' | 'name'>): string {
  return code ?? name;
}

/** Such as '3.NF.A.1 Understand a fraction as parts of a whole'. */
export function standardTitle({ code, name }: Pick<StandardTag, 'code' | 'name'>): string {
  return code ? `${code} ${name}` : name;
}

export function namesStandard(tagged: { standards?: StandardTag[] }, standardId: string): boolean {
  return tagged.standards?.some(({ id }) => id === standardId) ?? false;
}

/** Its own tags, and those of its rubric's criteria. */
export function tagsOfWork(work: Pick<Assignment, 'standards' | 'rubric'>): StandardTag[] {
  const tagged = [work, ...(work.rubric?.criteria ?? [])];
  return tagged.flatMap(({ standards = [] }) => standards);
}

// How a class's grades are worked out and shown. Mirrors src/records/classes/gradebook/rules.rs in the server.
import { capitalize } from '@/lib/text';
import { msg, t } from '@/lib/words';
import type { Assignment, Class, Schemas } from '../records/records';
import { DEFAULT_SCALE } from './letters';
import { DEFAULT_RETAKES } from './retakes';

export type GradeRules = Required<Schemas['GradeRules']>;

export const ASSIGNMENT_TYPES = ['homework', 'quiz', 'test', 'project', 'participation'] as const;

const TYPE_NAMES: string[] = [
  msg('Homework'),
  msg('Quiz'),
  msg('Test'),
  msg('Project'),
  msg('Participation'),
];

export const METHOD_NAMES: Record<GradeRules['method'], string> = {
  average: msg('Mean of percentages'),
  points: msg('Total points'),
  weighted: msg('Weighted categories'),
};

export const DEFAULT_RULES: GradeRules = {
  method: 'average',
  categories: ASSIGNMENT_TYPES.map((id) => ({
    id,
    name: capitalize(id),
    weight: 20,
    dropLowest: 0,
  })),
  missingPercent: 0,
  floorPercent: null,
  late: null,
  letters: DEFAULT_SCALE,
  decimals: 0,
  termWeights: null,
  retakes: DEFAULT_RETAKES,
  mastery: { method: 'decaying', weight: 65, times: 2 },
  byStandards: false,
};

/** For a class, or a course that the server sent. */
export function rulesOf(holder: Pick<Class, 'rules'> | undefined): GradeRules {
  return { ...DEFAULT_RULES, ...holder?.rules };
}

export function categoryOf({ category, type }: Pick<Assignment, 'category' | 'type'>): string {
  return category ?? type;
}

/** A built-in type's name is translated. A name that the teacher made up stays as she typed it. */
export function categoryName({ categories }: GradeRules, id: string): string {
  const name = categories.find((category) => category.id === id)?.name ?? capitalize(id);
  return TYPE_NAMES.includes(name) ? t(name) : name;
}

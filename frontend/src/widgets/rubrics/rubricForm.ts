// The rubric editor's values, what it refuses, and the rubric that it gives.
import { z } from 'zod';
import type { Rubric } from '@/domain/rubrics/marks';
import type { StandardTag } from '@/domain/standards/tags';
import { newId } from '@/lib/ids';
import { amount, optionalText, requiredText } from '@/ui/forms/rules';

export const MAX_CRITERIA = 30;
export const MAX_RATINGS = 10;
const STARTING_LEVELS = ['Advanced', 'Proficient', 'Developing', 'Beginning'];

const rating = z.object({
  name: requiredText('A name'),
  description: optionalText(),
  points: z.number().nullable().pipe(amount('A number', 100_000)),
});

const ratings = z.array(rating).superRefine((all, context) => {
  all.forEach(({ points }, place) => {
    const refuse = (message: string) =>
      context.addIssue({ code: 'custom', path: [place, 'points'], message });
    if (all.findIndex((each) => each.points === points) < place) refuse('Already used');
    else if (all.length === 1 && points === 0) refuse('Enter more than 0');
  });
});

const criterion = z.object({
  id: z.string(),
  title: requiredText('A name'),
  description: optionalText(),
  standards: z.array(z.custom<StandardTag>()),
  ratings,
});

export const rubricSchema = z.object({
  title: requiredText('Title'),
  scoring: z.enum(['levels', 'points']),
  criteria: z.array(criterion),
});

export type RubricForm = z.input<typeof rubricSchema>;
export type RubricValues = z.output<typeof rubricSchema>;
export type CriterionForm = RubricForm['criteria'][number];
export type RatingForm = CriterionForm['ratings'][number];

export const BLANK_RATING: RatingForm = { name: '', description: '', points: null };

/** It starts with the ratings of the criterion before it, without their descriptions. */
export function newCriterion(like: readonly RatingForm[]): CriterionForm {
  const undescribed = like.map((each) => ({ ...each, description: '' }));
  return { id: newId(), title: '', description: '', standards: [], ratings: undescribed };
}

export function newRubricForm(title = ''): RubricForm {
  const levels = numbered(STARTING_LEVELS.map((name) => ({ ...BLANK_RATING, name })));
  return { title, scoring: 'levels', criteria: [newCriterion(levels)] };
}

/** The ratings as levels: from their count down to 1. */
export function numbered(all: readonly RatingForm[]): RatingForm[] {
  return all.map((each, place) => ({ ...each, points: all.length - place }));
}

/** Gives every criterion the names of the one with the most ratings. Descriptions stay. */
export function inLevels(criteria: readonly CriterionForm[]): CriterionForm[] {
  const ordered = criteria.map((each) => ({ ...each, ratings: bestFirst(each.ratings) }));
  const [levels = []] = ordered.map((each) => each.ratings).sort((a, b) => b.length - a.length);
  return ordered.map((each) => ({
    ...each,
    ratings: numbered(levels).map((level, place) => {
      return { ...level, description: each.ratings[place]?.description ?? '' };
    }),
  }));
}

function bestFirst<Rating extends RatingForm>(all: readonly Rating[]): Rating[] {
  return all.toSorted((a, b) => (b.points ?? -1) - (a.points ?? -1));
}

export function formOf({ title, scoring, criteria }: Rubric): RubricForm {
  return {
    title,
    scoring,
    criteria: criteria.map((each) => ({
      id: each.id,
      title: each.title,
      description: each.description ?? '',
      standards: each.standards ?? [],
      ratings: each.ratings.map(({ name, description, points }) => {
        return { name, description: description ?? '', points };
      }),
    })),
  };
}

export function rubricOf({ title, scoring, criteria }: RubricValues): Rubric {
  const described = <Part extends { description: string }>(part: Part) => {
    return { ...part, description: part.description || null };
  };
  return {
    title,
    scoring,
    criteria: criteria.map((each) => ({
      ...described(each),
      ratings: bestFirst(each.ratings).map(described),
    })),
  };
}

/** What the rubric is worth so far, whichever fields are still blank. */
export function formTotal(criteria: readonly CriterionForm[]): number {
  const best = criteria.map((each) => bestFirst(each.ratings)[0]?.points ?? 0);
  return Number(best.reduce((sum, points) => sum + points, 0).toFixed(2));
}

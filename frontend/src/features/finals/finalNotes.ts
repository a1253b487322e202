// What a row says under its Final: what became of a typed letter, and what it does to the year.
import { finalFor } from '@/domain/gradebook/course';
import { percentForLetter } from '@/domain/grading/letters';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import { inWords } from '@/lib/list';
import type { Period } from './period';
import type { Figures } from './rows';

export function letterNote(typed: string, { given }: Figures, rules: GradeRules): string | null {
  const letter = typed.trim().toUpperCase();
  const percent = percentForLetter(letter.toLowerCase(), rules.letters);
  if (percent === null || given.letter === undefined) return null;
  if (given.letter.toUpperCase() === letter) return `${letter} is saved as ${percent}%.`;
  return `This class’s scale has no ${letter}, so it is saved as ${given.label}.`;
}

export function yearNote({ standing, final }: Figures, { term }: Period): string | null {
  const { course, enrollment } = standing;
  const { termWeights, byStandards } = rulesOf(course);
  const isYearDecided =
    course.override !== null || Boolean(finalFor(enrollment.finals ?? [], null)?.mark);
  if (!term) {
    const open = course.terms.filter(({ mark }) => mark === 'incomplete').map(({ name }) => name);
    if (isYearDecided || open.length === 0) return null;
    return `Incomplete, because of the Incomplete in ${inWords(open)}.`;
  }
  if (final.mark === 'incomplete' && !isYearDecided) {
    return 'The year is Incomplete too, until you replace this.';
  }
  const isOverride = final.percent != null && !byStandards;
  const leavesYear = Boolean(final.mark) || (isOverride && (!termWeights || isYearDecided));
  return leavesYear ? 'This does not change the year’s grade.' : null;
}

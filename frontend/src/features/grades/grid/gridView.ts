// Which of a class's assignments the grid shows, and which subtotals follow them.
import type { Course } from '@/domain/gradebook/course';
import { shownIn } from '@/domain/gradebook/shownGrade';
import { categoryGrades } from '@/domain/gradebook/subtotals';
import { formatPercent } from '@/domain/grading/percent';
import { categoryName, categoryOf, rulesOf } from '@/domain/grading/rules';
import type { Assignment, Class } from '@/domain/records/records';
import { calendarOf, termAt } from '@/domain/schedule/calendar';

export interface Filter {
  /** The index of a term, or null for all. */
  term: number | null;
  /** A category's id, or null for all. */
  category: string | null;
}

/** A column of figures after the scores: one category's grade, or with no category the year's. */
export interface Total extends Filter {
  title: string;
  detail: string;
}

export function passesFilter(inClass: Class, work: Assignment, { term, category }: Filter) {
  const isInTerm = term === null || termAt(calendarOf(inClass), work.dueDate) === term;
  return isInTerm && (category === null || categoryOf(work) === category);
}

/** The ids of the categories that have work, in the order of the class's rules. */
export function categoriesOf(inClass: Class, assignments: Assignment[]): string[] {
  const used = new Set(assignments.map(categoryOf));
  const listed = rulesOf(inClass).categories.map(({ id }) => id);
  return [...new Set([...listed, ...used])].filter((id) => used.has(id));
}

/**
 * A category filter brings that category's total, and `showsAll` one for each. While one term is
 * shown, its grade stands beside the names, and the year's comes last.
 */
export function totalsFor(
  inClass: Class,
  assignments: Assignment[],
  filter: Filter,
  { showsAll, today }: { showsAll: boolean; today: string },
): Total[] {
  const rules = rulesOf(inClass);
  if (rules.byStandards) return [];
  const calendar = calendarOf(inClass);
  // Weighted terms are graded one by one, so a category has no figure for the whole year.
  const isByTerm = rules.termWeights !== null && calendar.terms.length > 1;
  const term = filter.term ?? (isByTerm ? termAt(calendar, today) : null);
  const period = term === null ? 'Subtotal' : (calendar.terms[term]?.name ?? '');

  const counted = assignments.filter((work) => passesFilter(inClass, work, { ...filter, term }));
  const categories = showsAll || filter.category ? categoriesOf(inClass, counted) : [];
  const totals = categories.map((category): Total => {
    return { term, category, title: categoryName(rules, category), detail: period };
  });
  if (filter.term === null) return totals;
  return [...totals, { term: null, category: null, title: 'Year', detail: 'All terms' }];
}

/** One student's figure under each total. The categories all cover the same term. */
export function totalTexts(course: Course, totals: readonly Total[]): string[] {
  const rules = rulesOf(course);
  const first = totals.find(({ category }) => category !== null);
  const grades = first && categoryGrades(course, first.term);
  return totals.map(({ term, category }) =>
    category === null
      ? shownIn(course, term).label
      : formatPercent(grades?.get(category) ?? null, rules.decimals),
  );
}

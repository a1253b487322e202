// Explains a due date that is the child's own. The words give no reason, which may be a plan.
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';

type Dates = Pick<Schemas['CourseWork'], 'dueDate' | 'classDueDate'>;

/** Adds the class's due date to a row's detail, if the child has another. */
export function withClassDate(detail: string, { dueDate, classDueDate }: Dates): string {
  if (dueDate === classDueDate) return detail;
  return `${detail} · ${t('Class date: {day}', { day: formatDay(classDueDate, 'MMM d') })}`;
}

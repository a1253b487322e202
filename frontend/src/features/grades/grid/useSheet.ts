// One class's rows in the chosen order, or shuffled and nameless for a projector.
import { assignmentsIn, standingsIn, type Standing } from '@/domain/gradebook';
import { compareText } from '@/lib/text';
import { useLive, useRecords } from '@/sync/hooks';
import type { Sheet } from './sheet';

export type Order = 'first' | 'last' | 'hidden';

const SORT_KEYS: Record<Order, (student: Standing['student']) => string> = {
  first: ({ label }) => label,
  last: ({ familyName, name }) =>
    familyName ?? (name.includes(',') ? name : (name.split(' ').at(-1) ?? '')),
  // Ids are random. In the order of the names, a class could count its way to anyone's grades.
  hidden: ({ id }) => id,
};

export function useSheet(classId: string, order: Order): Sheet {
  const standings = useRecords((records) => standingsIn(records, classId));
  const assignments = useRecords((records) => assignmentsIn(records, classId));
  const plans = useLive('plan');

  const keyOf = SORT_KEYS[order];
  const rows = standings
    .toSorted((a, b) => compareText(keyOf(a.student), keyOf(b.student)))
    .map((standing, place) => {
      if (order === 'hidden') return { standing, name: `Student ${place + 1}`, badge: '' };
      const own = plans.filter(({ studentId }) => studentId === standing.student.id);
      return {
        standing,
        name: standing.student.label,
        badge: own.map(({ type }) => type).join(' '),
      };
    });
  return { rows, assignments };
}

// One class's rows in the chosen order, or shuffled and nameless for a projector.
import { assignmentsIn, standingsIn } from '@/domain/gradebook';
import type { Assignment } from '@/domain/records';
import type { Standing } from '@/domain/standing';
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

/** An archived class, which is not in the store. */
export interface Archive {
  standings: Standing[];
  assignments: Assignment[];
}

export function useSheet(classId: string, order: Order, archive?: Archive): Sheet {
  const standings = useRecords((records) => archive?.standings ?? standingsIn(records, classId));
  const assignments = useRecords(
    (records) => archive?.assignments ?? assignmentsIn(records, classId),
  );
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

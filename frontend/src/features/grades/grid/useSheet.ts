// One class's rows in the chosen order, or shuffled and nameless for a projector.
import { assignmentsIn, standingsIn } from '@/domain/gradebook/gradebook';
import type { Standing } from '@/domain/gradebook/standing';
import type { Assignment, Records } from '@/domain/records/records';
import { compareText } from '@/lib/text';
import { useLive, useRecords } from '@/sync/hooks';
import type { SheetRow } from './sheet';
import { useAbsences } from './useAbsences';

/** An archived class, which is not in the store. */
export interface Archive {
  standings: Standing[];
  assignments: Assignment[];
  /** The teacher's, with the class's own added. */
  records: Records;
}

/**
 * With names hidden, sort by the random ids. In name order, students watching could count rows to
 * find anyone's grades.
 */
export function inShownOrder(standings: Standing[], isPrivate: boolean): Standing[] {
  if (!isPrivate) return standings;
  return standings.toSorted((a, b) => compareText(a.student.id, b.student.id));
}

/** Every assignment of the class is given, before any filter. */
export function useSheet(classId: string, isPrivate: boolean, archive?: Archive) {
  const standings = useRecords((records) => archive?.standings ?? standingsIn(records, classId));
  const assignments = useRecords(
    (records) => archive?.assignments ?? assignmentsIn(records, classId),
  );
  const plans = useLive('plan');
  const absences = useAbsences(classId, archive?.records);

  const rows = inShownOrder(standings, isPrivate).map((standing, place): SheetRow => {
    if (isPrivate) return { standing, name: `Student ${place + 1}`, badge: '' };
    const own = plans.filter(({ studentId }) => studentId === standing.student.id);
    return {
      standing,
      name: standing.student.label,
      badge: own.map(({ type }) => type).join(' '),
      absences: absences?.get(standing.student.id),
    };
  });
  return { rows, assignments };
}

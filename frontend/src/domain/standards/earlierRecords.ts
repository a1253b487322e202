// A teacher's own records of a skill that her class has since begun to use.
import { update, type Edit } from '../records/edits';
import { hasLiveParents } from '../records/live';
import type { Class, Records } from '../records/records';
import { replay } from '../records/replay';
import { lockReason } from '../schedule/calendar';
import { classLevels, type ClassLevels } from './classLevels';
import type { Mark } from './marking';
import { masteryInWords } from './results';
import { standardLabel } from './tags';

/** Those that could count in the class. A locked term takes none. */
export function earlierRecords(records: Records, inClass: Class, levels: ClassLevels): Mark[] {
  const standardIds = new Set(levels.standards.map(({ standardId }) => standardId));
  const present = levels.students.filter(({ standing }) => !standing.enrollment.endedOn);
  const studentIds = new Set(present.map(({ standing }) => standing.student.id));
  return Object.values(records.progressRecord)
    .filter(({ classId, skillId }) => !classId && standardIds.has(skillId))
    .filter((record) => !record.deletedAt && hasLiveParents(records, 'progressRecord', record))
    .filter(({ studentId, date }) => studentIds.has(studentId) && !lockReason(inClass, date));
}

export function countInClass(earlier: readonly Mark[], classId: string): Edit[] {
  return earlier.map(({ id }) => update('progressRecord', id, { classId }));
}

/** A line for each level that the edits would change, with the old and the new. */
export function changedLevels(records: Records, classId: string, now: ClassLevels, edits: Edit[]) {
  const standings = now.students.map(({ standing }) => standing);
  const after = classLevels(replay(records, [{ at: '', edits }]), classId, standings);
  return now.students.flatMap(({ standing, results }, row) =>
    results.flatMap((result, column) => {
      const from = masteryInWords(result);
      const to = masteryInWords(after.students[row]?.results[column] ?? result);
      const whose = `${standing.student.label}, ${standardLabel(result.standard)}`;
      return from === to ? [] : [`${whose}: ${from} → ${to}`];
    }),
  );
}

// The demo's preview of the grades and levels that a change to the school would move.
import { selectStandings } from '@/domain/gradebook/gradebook';
import { gradesDiffer } from '@/domain/gradebook/linked/changes';
import type { Edit } from '@/domain/records/edits';
import type { Records, Schemas } from '@/domain/records/records';
import { replay } from '@/domain/records/replay';
import { movedLevels } from '@/domain/standards/movedLevels';
import { standardsBook } from '@/domain/standards/results';

/** The edits must leave the classes and their rosters as they are. */
export function gradesMovedBy(
  records: Records,
  edits: Edit[],
  most: number,
): Schemas['ChangedGrades'] {
  const next = replay(records, [{ at: '', edits }]);
  const after = selectStandings(next);
  const changed = selectStandings(records).flatMap((old, place) => {
    const now = after[place] ?? old;
    const { id, name } = old.class;
    const levels = movedLevels([standardsBook(records, id), old], [standardsBook(next, id), now]);
    const grade = { from: old.shown.label, to: now.shown.label };
    const figures = [
      ...(gradesDiffer(old.shown, now.shown) ? [grade] : []),
      ...levels.map((it) => ({
        from: `${it.standard}: ${it.from}`,
        to: `${it.standard}: ${it.to}`,
      })),
    ];
    if (figures.length === 0) return [];
    return {
      className: name,
      studentName: old.student.name,
      before: figures.map(({ from }) => from).join('; '),
      after: figures.map(({ to }) => to).join('; '),
    };
  });
  return { count: changed.length, examples: changed.slice(0, most) };
}

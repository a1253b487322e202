// A class's levels as a table, for a file or for paper.
import { startsLabel } from '../classes/firstDays';
import type { Standing } from '../gradebook/standing';
import type { ClassLevels } from './classLevels';
import { masteryInWords, type OwnResult } from './results';
import { standardTitle } from './tags';
import { formatDay } from '@/lib/dates';
import { namesInWords } from '@/lib/list';
import type { Table } from '@/lib/table';

/** Such as 'Left Oct 3, 2026'. Nothing for a student who is attending. */
export function stayNote({ enrollment: { startedOn, endedOn } }: Standing): string | undefined {
  return endedOn ? `Left ${formatDay(endedOn)}` : startsLabel(startedOn);
}

export function nameOnRecord(standing: Standing): string {
  const note = stayNote(standing);
  return note ? `${standing.student.recordLabel} (${note})` : standing.student.recordLabel;
}

/** Says why these levels may differ from a report card's. Null if no held work counts in them. */
export function heldNote({ students }: ClassLevels): string | null {
  const titles = students.flatMap(({ standing, results }) =>
    standing.results
      .filter(({ assignment: { id, held } }) => held && results.some((it) => comesFrom(it, id)))
      .map(({ assignment }) => assignment.title),
  );
  if (titles.length === 0) return null;
  const work = namesInWords([...new Set(titles)]);
  return `These levels count held work (${work}). Families and report cards leave it out until it is released.`;
}

function comesFrom({ evidence }: OwnResult, assignmentId: string): boolean {
  return evidence.some(({ work }) => work?.assignmentId === assignmentId);
}

export function levelsTable(levels: ClassLevels): Table {
  const rows = levels.students.map(({ standing, results }) => [
    nameOnRecord(standing),
    standing.student.sisId ?? null,
    ...results.map(masteryInWords),
  ]);
  const note = heldNote(levels);
  const when = levels.endOf ? ` (end of ${levels.endOf})` : '';
  return {
    columns: ['Student', 'School ID', ...levels.standards.map((it) => standardTitle(it) + when)],
    rows: note ? [...rows, [note, null, ...levels.standards.map(() => null)]] : rows,
  };
}

// A class's levels as a table, for a file or for paper.
import { startsLabel } from '@/domain/classes/firstDays';
import type { Standing } from '@/domain/gradebook/standing';
import type { ClassLevels } from '@/domain/standards/classLevels';
import { masteryInWords } from '@/domain/standards/results';
import { standardTitle } from '@/domain/standards/tags';
import { formatDay } from '@/lib/dates';
import type { Table } from '@/lib/table';

/** Such as 'Left Oct 3, 2026'. Nothing for a student who is attending. */
export function stayNote({ enrollment: { startedOn, endedOn } }: Standing): string | undefined {
  return endedOn ? `Left ${formatDay(endedOn)}` : startsLabel(startedOn);
}

export function nameOnRecord(standing: Standing): string {
  const note = stayNote(standing);
  return note ? `${standing.student.recordLabel} (${note})` : standing.student.recordLabel;
}

export function levelsTable({ standards, students }: ClassLevels): Table {
  return {
    columns: ['Student', 'School ID', ...standards.map(standardTitle)],
    rows: students.map(({ standing, results }) => [
      nameOnRecord(standing),
      standing.student.sisId ?? null,
      ...results.map(masteryInWords),
    ]),
  };
}

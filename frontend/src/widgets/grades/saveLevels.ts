// Saves a class's levels as the CSV file that Standards exports.
import { classLabel } from '@/domain/classes/roster';
import type { Standing } from '@/domain/gradebook/standing';
import type { Class, Records } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import { fileNameIn } from '@/domain/schedule/chosenTerm';
import { classLevels } from '@/domain/standards/classLevels';
import { levelsTable } from '@/domain/standards/levelsTable';
import { levelsAtEnd, pastTerm } from '@/domain/standards/pastLevels';
import { toCsv } from '@/lib/csv';
import { today } from '@/lib/dates';
import { downloadFile } from '@/lib/download';

export function saveLevels(
  records: Records,
  inClass: Class,
  standings: Standing[],
  term: Term | null = null,
): void {
  const past = pastTerm(inClass, term, today());
  const table = levelsTable(levelsAtEnd(classLevels(records, inClass.id, standings), past));
  downloadFile(fileNameIn(`standards_${classLabel(inClass)}`, past), toCsv(table));
}

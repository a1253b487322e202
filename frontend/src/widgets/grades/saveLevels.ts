// Saves a class's levels as the CSV file that Standards exports.
import { classLabel } from '@/domain/classes/roster';
import type { Standing } from '@/domain/gradebook/standing';
import type { Class, Records } from '@/domain/records/records';
import { classLevels } from '@/domain/standards/classLevels';
import { levelsTable } from '@/domain/standards/levelsTable';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';

export function saveLevels(records: Records, inClass: Class, standings: Standing[]): void {
  const table = levelsTable(classLevels(records, inClass.id, standings));
  downloadFile(`standards_${classLabel(inClass)}`, toCsv(table));
}

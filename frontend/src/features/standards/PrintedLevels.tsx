// A class's levels on paper: a few standards to a sheet, with their wording under the table.
import { Typography } from '@mui/material';
import { classLabel } from '@/domain/classes/roster';
import { rulesOf } from '@/domain/grading/rules';
import type { Class } from '@/domain/records/records';
import { distributionIn, type ClassLevels } from '@/domain/standards/classLevels';
import { shortLabel } from '@/domain/standards/groups';
import { heldNote, nameOnRecord } from '@/domain/standards/levelsTable';
import { MASTERY_METHOD_NAMES } from '@/domain/standards/mastery';
import { masteryInWords } from '@/domain/standards/results';
import { standardTitle } from '@/domain/standards/tags';
import { today } from '@/lib/dates';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';

const PER_SHEET = 5;

export function PrintedLevels({ inClass, levels }: { inClass: Class; levels: ClassLevels }) {
  const method = MASTERY_METHOD_NAMES[rulesOf(inClass).mastery.method];
  const note = heldNote(levels);
  const starts = [...levels.standards.keys()].filter((place) => place % PER_SHEET === 0);

  return starts.map((start) => {
    const standards = levels.standards.slice(start, start + PER_SHEET);
    const rows = levels.students.map(({ standing, results }) => [
      nameOnRecord(standing),
      ...results.slice(start, start + PER_SHEET).map(masteryInWords),
    ]);
    const totals = standards
      .map((standard) => distributionIn(levels, standard, today()))
      .map(({ mastered, total }) => `${mastered} of ${total}`);
    const table = {
      columns: ['Student', ...standards.map(shortLabel)],
      rows: [...rows, ['Mastered', ...totals]],
    };
    return (
      <PrintDocument
        key={start}
        title={`Standards${levels.endOf ? ` at the end of ${levels.endOf}` : ''}: ${classLabel(inClass)}`}
        subtitle={`Mastery method: ${method}`}
      >
        {note && (
          <Typography variant="body2" gutterBottom>
            {note}
          </Typography>
        )}
        <PrintTable table={table} />
        {standards.map((standard) => (
          <Typography key={standard.id} variant="caption" component="p">
            {standardTitle(standard)}
          </Typography>
        ))}
      </PrintDocument>
    );
  });
}

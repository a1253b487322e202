// Missing-work slips: a page a student, across all the classes given. They go home, so they have no
// held work, and say which school they are from.
import { Typography } from '@mui/material';
import { releasedMissing } from '@/domain/families/familyWork';
import type { Standing } from '@/domain/gradebook/standing';
import { formatDay, today } from '@/lib/dates';
import type { Cell } from '@/lib/table';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { useSchoolName } from '../useSchoolName';

function missingRows(standing: Standing): Cell[][] {
  return releasedMissing(standing, today()).map(({ title, dueDate, totalPoints }) => [
    standing.class.name,
    title,
    formatDay(dueDate),
    totalPoints,
  ]);
}

export default function MissingSlips({ standings }: { standings: Standing[] }) {
  const subtitle = ['Missing work', useSchoolName()].filter(Boolean).join(' · ');
  const students = new Set(standings.map(({ student }) => student));
  return [...students].map((student) => (
    <PrintDocument key={student.id} title={student.recordLabel} subtitle={subtitle}>
      <PrintTable
        table={{
          columns: ['Class', 'Assignment', 'Due', 'Points'],
          rows: standings.filter((each) => each.student === student).flatMap(missingRows),
        }}
      />
      <Typography sx={{ mt: 4 }}>
        Signature of a parent or guardian: ______________________________
      </Typography>
    </PrintDocument>
  ));
}

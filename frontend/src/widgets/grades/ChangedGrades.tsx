// The grades that a change to the whole school would move, old and new.
import { Box, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { Pager } from '@/ui/Pager';

type Row = Schemas['ChangedGrade'] & { place: number };

const PAGE_SIZE = 25;

/** A line for the grade, and one for each level. Only a level is long enough to wrap. */
function unbroken(figures: string) {
  return figures.split('; ').map((figure, place) => (
    <Box key={place} sx={{ whiteSpace: figure.includes(': ') ? 'normal' : 'nowrap' }}>
      {figure}
    </Box>
  ));
}

const COLUMNS: Column<Row>[] = [
  {
    title: 'Student',
    cell: ({ studentName, sisId, className }) => (
      <>
        {studentName}
        <Caption>{sisId ? `${className} · ID ${sisId}` : className}</Caption>
      </>
    ),
  },
  { title: 'Now', align: 'right', cell: ({ before }) => unbroken(before) },
  { title: 'Becomes', align: 'right', cell: ({ after }) => unbroken(after) },
];

interface ChangedGradesProps {
  grades: Schemas['ChangedGrades'];
  /** For a change that can move only levels in standards. */
  ofLevels?: boolean;
}

export function ChangedGrades({ grades, ofLevels }: ChangedGradesProps) {
  const { count, examples } = grades;
  const [page, setPage] = useState(0);
  const list = useRef<HTMLDivElement>(null);

  function turnTo(next: number) {
    setPage(next);
    // The pager scrolls only the window, and this list may be in a dialog.
    list.current?.scrollIntoView();
  }

  const noun = ofLevels ? 'level' : 'grade';
  if (count === 0) return <Typography variant="body2">No {noun} changes.</Typography>;
  const rows = examples.map((example, place) => ({ ...example, place }));
  return (
    <div ref={list}>
      <Typography variant="body2">
        {ofLevels
          ? `Levels change for ${plural(count, 'student')}.`
          : `${plural(count, 'grade changes', 'grades change')}.`}
        {count > rows.length && ` The first ${rows.length} are listed.`}
      </Typography>
      <DataTable
        label="Grades that change"
        columns={COLUMNS}
        rows={rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
        rowKey={({ place }) => String(place)}
      />
      <Pager paged={{ page, pageSize: PAGE_SIZE, total: rows.length }} onChange={turnTo} />
    </div>
  );
}

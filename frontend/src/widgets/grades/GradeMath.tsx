// A grade's arithmetic: a small table of its parts, the result, and what the class's rules changed.
import { Box, Stack, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { Course } from '@/domain/gradebook/course';
import { explain } from '@/domain/grading/explanation';
import type { MathTable } from '@/domain/grading/mathTables';
import { METHOD_NAMES, rulesOf } from '@/domain/grading/rules';
import type { Cell } from '@/lib/table';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { Heading, Lines } from './explanationParts';

const TABLE = {
  my: 0.5,
  '& :is(th, td)': { px: 1, py: 0.75, whiteSpace: 'pre-line' },
  '& tr > :not(:first-child)': { textAlign: 'right', whiteSpace: 'nowrap' },
};

interface GradeMathProps {
  course: Course;
  /** The index of a term. Without one it is the whole course. */
  term?: number | null;
}

export function GradeMath({ course, term = null }: GradeMathProps) {
  return (
    <Stack spacing={2} sx={{ mt: 1 }}>
      <Caption>
        {t('Method: {method}', { method: t(METHOD_NAMES[rulesOf(course).method]) })}
      </Caption>
      {explain(course, term).map(({ title, table, lines }, place) => (
        <Box key={place}>
          <Heading>{title}</Heading>
          {table && <Figures label={title} table={table} />}
          {lines.length > 0 && <Lines lines={lines} />}
        </Box>
      ))}
    </Stack>
  );
}

function Figures({ label, table }: { label: string; table: MathTable }) {
  return (
    <Table size="small" aria-label={label} sx={TABLE}>
      <TableHead>
        <TableRow>
          {table.columns.map((column) => (
            <TableCell key={column}>{column}</TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {table.rows.map((cells, place) => (
          <FigureRow key={place} cells={cells} />
        ))}
        {table.total && <FigureRow isTotal cells={table.total} />}
      </TableBody>
    </Table>
  );
}

function FigureRow({ cells: [name, ...figures], isTotal }: { cells: Cell[]; isTotal?: boolean }) {
  return (
    <TableRow sx={isTotal ? { '& > *': { fontWeight: 650 } } : undefined}>
      <TableCell component="th" scope="row">
        {name}
      </TableCell>
      {figures.map((figure, place) => (
        <TableCell key={place}>{figure}</TableCell>
      ))}
    </TableRow>
  );
}

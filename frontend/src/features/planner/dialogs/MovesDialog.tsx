// A form whose answers move or copy lessons. It previews that as she types, and saves it as one step.
import { Alert, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import type { ZodType } from 'zod';
import type { Move, Moves } from '@/domain/schedule/moves';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useSaveWithUndo } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { FormDialog } from '@/ui/forms/FormDialog';

const ROWS_SHOWN = 200;
/** The server takes this many edits as one step. */
const MAX_EDITS = 5000;

const dayCell = (day: string | null) => (
  <Box sx={{ whiteSpace: 'nowrap' }}>{formatDay(day ?? '', 'EEE, MMM d')}</Box>
);
const WHAT: Column<Move> = {
  title: 'What',
  cell: ({ what, className }) => (
    <>
      {what}
      <Caption>{className}</Caption>
    </>
  ),
};
const FROM: Column<Move> = { title: 'From', cell: ({ from }) => dayCell(from) };
const TO: Column<Move> = { title: 'To', cell: ({ to }) => dayCell(to) };

interface MovesDialogProps<Values extends FieldValues> {
  title: string;
  submitLabel: string;
  schema: ZodType<Values, Values>;
  defaultValues: NoInfer<Values>;
  plan: (values: Values) => Moves;
  /** Said afterwards, beside Undo. */
  done: string;
  /** Why a plan has no edits. */
  whenIdle?: string;
  onClose: () => void;
  children?: ReactNode;
}

export function MovesDialog<Values extends FieldValues>(props: MovesDialogProps<Values>) {
  const { plan, done, whenIdle = 'Nothing would change.', children, ...form } = props;
  const saveWithUndo = useSaveWithUndo();

  function checked(values: Values): Moves {
    const moves = plan(values);
    if (moves.edits.length > MAX_EDITS) return moves.refuse('This is too much for one step.');
    return moves.edits.length === 0 && !moves.problem ? moves.refuse(whenIdle) : moves;
  }

  function submit(values: Values) {
    const moves = checked(values);
    // The preview says why.
    if (moves.problem) return false;
    saveWithUndo(moves, done);
    return true;
  }

  return (
    <FormDialog {...form} onSubmit={submit}>
      {children}
      <Preview schema={form.schema} plan={checked} />
    </FormDialog>
  );
}

function Preview<Values extends FieldValues>({
  schema,
  plan,
}: Pick<MovesDialogProps<Values>, 'schema' | 'plan'>) {
  const { data } = schema.safeParse(useWatch());
  if (!data) return null;
  const { moves, notes, problem } = plan(data);
  if (problem) return <Alert severity="warning">{problem}</Alert>;

  const shown = moves.toSorted((a, b) => a.to.localeCompare(b.to)).slice(0, ROWS_SHOWN);
  return (
    <>
      {notes.length > 0 && (
        <Alert severity="info" role="note" sx={{ whiteSpace: 'pre-line' }}>
          {notes.join('\n')}
        </Alert>
      )}
      <Typography variant="subtitle2" component="p" aria-live="polite">
        {moves.length > 0
          ? `Preview: ${plural(moves.length, 'change')}`
          : 'No lesson or due date has to move.'}
      </Typography>
      {moves.length > 0 && (
        <Box sx={{ '& th': { pl: 0 } }}>
          <DataTable
            label="Preview"
            columns={moves[0]?.from ? [WHAT, FROM, TO] : [WHAT, TO]}
            rows={shown}
            rowKey={({ id }) => id}
          />
        </Box>
      )}
      {moves.length > ROWS_SHOWN && <Caption>And {moves.length - ROWS_SHOWN} later ones.</Caption>}
    </>
  );
}

// A form whose answers move or copy lessons. It previews that as she types, and saves it as one step.
import type { ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import type { ZodType } from 'zod';
import type { Moves } from '@/domain/schedule/moves';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { MovesPreview } from '@/widgets/calendar/MovesPreview';
import { useWithClassCopies } from '@/widgets/standards/useWithClassCopies';

interface MovesDialogProps<Values extends FieldValues> {
  title: string;
  submitLabel: string;
  schema: ZodType<Values, Values>;
  defaultValues: NoInfer<Values>;
  plan: (values: Values) => Moves;
  /** Said afterwards, beside Undo. */
  done: string;
  /** The message to show when there is nothing to move. */
  whenIdle?: string;
  onClose: () => void;
  children?: ReactNode;
}

export function MovesDialog<Values extends FieldValues>(props: MovesDialogProps<Values>) {
  const { plan, done, whenIdle = 'Nothing would change.', children, ...form } = props;
  const saveWithUndo = useSaveWithUndo();
  const withClassCopies = useWithClassCopies();

  function checked(values: Values): Moves {
    const moves = plan(values).checked();
    return moves.edits.length === 0 && !moves.problem ? moves.refuse(whenIdle) : moves;
  }

  function submit(values: Values) {
    const moves = checked(values);
    // Stay open. The preview already shows the problem.
    if (moves.problem) return false;
    saveWithUndo(withClassCopies(moves), done);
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
  return data && <MovesPreview plan={plan(data)} />;
}

// Gives one or several of her classes a standard, a branch or a whole set.
import { Typography } from '@mui/material';
import { z } from 'zod';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { remove } from '@/domain/records/edits';
import { MOST_AT_ONCE } from '@/domain/standards/choices';
import { addToClass } from '@/domain/standards/classStandards';
import {
  asStandard,
  leavesOf,
  type OutlineNode,
  type StandardSet,
} from '@/domain/standards/outline';
import { plural } from '@/lib/text';
import { useReadRecords, useRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { StandardText } from '@/widgets/standards/StandardText';

const schema = z.object({
  part: z.string(),
  classIds: z.array(z.string()).min(1, 'Choose a class'),
});

interface UseInClassDialogProps {
  set: StandardSet;
  roots: OutlineNode[];
  /** Without it, all of `roots` are used. */
  node?: OutlineNode;
  onClose: () => void;
}

export function UseInClassDialog({ set, roots, node, onClose }: UseInClassDialogProps) {
  const classes = useRecords(selectClasses);
  const readRecords = useReadRecords();
  const saveWithUndo = useSaveWithUndo();
  const notify = useNotify();
  const leaves = leavesOf(node?.children ?? roots);
  const counted = plural(leaves.length, 'standard');

  function add({ part, classIds }: z.infer<typeof schema>) {
    const nodes = node && part === 'itself' ? [node] : leaves;
    if (nodes.length > MOST_AT_ONCE) {
      throw new Error(`Add at most ${MOST_AT_ONCE} standards at a time. Choose a smaller branch.`);
    }
    const standards = nodes.map((each) => asStandard(each, set.scale));
    const additions = classes
      .filter(({ id }) => classIds.includes(id))
      .map(({ id, name }) => ({ name, edits: addToClass(readRecords(), id, standards) }))
      .filter(({ edits }) => edits.length > 0);
    if (additions.length === 0) {
      notify({ message: 'Nothing to add: those classes have them already.', severity: 'info' });
      return;
    }
    const edits = additions.flatMap((each) => each.edits);
    const undo = edits.map(({ id }) => remove('classStandard', id));
    const parts = additions.map(
      (each) => `${plural(each.edits.length, 'standard')} to ${each.name}`,
    );
    saveWithUndo({ edits, undo }, `Added ${parts.join(', ')}.`);
  }

  return (
    <FormDialog
      title="Use in a Class"
      submitLabel="Add"
      maxWidth="xs"
      schema={schema}
      defaultValues={{
        part: leaves.length > 0 ? 'under' : 'itself',
        classIds: classes.length === 1 ? classes.map(({ id }) => id) : [],
      }}
      onSubmit={add}
      onClose={onClose}
    >
      {node ? (
        <StandardText standard={node.item} />
      ) : (
        <Typography variant="body2">
          {counted} of {set.title}. Headings are left out.
        </Typography>
      )}
      {node && leaves.length > 0 && (
        <SelectInput
          name="part"
          label="What to add"
          options={[
            { value: 'under', label: `The ${counted} under it` },
            { value: 'itself', label: 'Only this one, as a single standard' },
          ]}
        />
      )}
      <ChoicesInput stacked name="classIds" label="Classes" options={classOptions(classes)} />
    </FormDialog>
  );
}

// Gives one or several of her classes a standard, a branch or a whole set.
import { Alert, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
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
import { sameCodeWarning } from '@/domain/standards/sameCodes';
import { plural } from '@/lib/text';
import { useAllRecords, useReadRecords, useRecords } from '@/sync/hooks';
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

type Values = z.infer<typeof schema>;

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
  const nodesOf = (part: string) => (node && part === 'itself' ? [node] : leaves);

  function add({ part, classIds }: Values) {
    const nodes = nodesOf(part);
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
      <SameCodes nodesOf={nodesOf} />
    </FormDialog>
  );
}

function SameCodes({ nodesOf }: { nodesOf: (part: string) => OutlineNode[] }) {
  const records = useAllRecords();
  const [part, classIds] = useWatch<Values, ['part', 'classIds']>({ name: ['part', 'classIds'] });
  const adding = nodesOf(part).map(({ item }) => item);
  const warning = sameCodeWarning(records, adding, classIds);
  return warning && <Alert severity="warning">{warning}</Alert>;
}

// Adds a standard to a set, or rewords or moves one.
import { useMemo, useRef } from 'react';
import { z } from 'zod';
import type { Schemas } from '@/domain/records/records';
import { outlineOf, type LibraryStandard, type OutlineNode } from '@/domain/standards/outline';
import { standardTitle } from '@/domain/standards/tags';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalText, requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { useAddStandardMutation, useSaveStandardMutation } from './api';

const schema = z.object({
  code: optionalText(200),
  name: requiredText('Wording', 2000),
  description: optionalText(10_000),
  parentId: z.string(),
});
type Values = z.infer<typeof schema>;

/** In a larger set, only the headings are offered as parents. */
const MOST_PARENTS = 300;
const LONGEST_OPTION = 80;

interface StandardDialogProps {
  outline: Schemas['StandardSetOutline'];
  /** The standard to edit. Without it, one is added. */
  id?: string;
  /** Where a new one goes. */
  parentId?: string;
  onClose: () => void;
}

export function StandardDialog({ outline, id, parentId = '', onClose }: StandardDialogProps) {
  const { set, standards } = outline;
  const client = useClient();
  const notify = useNotify();
  const [addStandard] = useAddStandardMutation();
  const [saveStandard] = useSaveStandardMutation();
  const stored = standards.find((each) => each.id === id);
  const seen = useRef(stored);
  const start = stored ? valuesOf(stored) : { code: '', name: '', description: '', parentId };
  const parents = useMemo(
    () => parentOptions(standards, id, start.parentId),
    [standards, id, start.parentId],
  );

  async function readLatest() {
    const latest = await client.request('GET /api/standards/sets/{id}', { path: { id: set.id } });
    seen.current = latest.standards.find((each) => each.id === id);
    return seen.current ? valuesOf(seen.current) : start;
  }

  async function save(values: Values) {
    const standard = fieldsOf(values);
    if (id) {
      const body = { standard, seen: seen.current && fieldsOf(valuesOf(seen.current)) };
      await saveStandard({ path: { id: set.id, standard: id }, body }).unwrap();
    } else {
      await addStandard({ path: { id: set.id }, body: standard }).unwrap();
    }
    notify(id ? 'Standard saved.' : 'Standard added.');
  }

  return (
    <FormDialog
      title={id ? 'Edit Standard' : 'Add Standard'}
      draftKey={id ? `standard:${id}` : `standard:new:${set.id}:${parentId}`}
      schema={schema}
      defaultValues={start}
      readLatest={id ? readLatest : undefined}
      fieldOf={(field) => (field in start ? field : undefined)}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput name="code" label="Code" helperText="Optional, such as 3.NF.A.1" />
      <TextInput
        wraps
        name="name"
        label="Wording"
        helperText={id && 'Open classes get the new wording, and keep their levels.'}
      />
      <TextInput multiline maxRows={8} name="description" label="Description" />
      <SelectInput
        name="parentId"
        label="Under"
        emptyLabel="Nothing (at the top)"
        options={parents}
      />
    </FormDialog>
  );
}

function valuesOf({ code, name, description, parentId }: LibraryStandard): Values {
  return { code: code ?? '', name, description: description ?? '', parentId: parentId ?? '' };
}

function fieldsOf({ code, name, description, parentId }: Values): Schemas['StandardFields'] {
  return { code: code || null, name, description: description || null, parentId: parentId || null };
}

/** A standard cannot go under itself, or under one that it holds. */
function parentOptions(standards: LibraryStandard[], id: string | undefined, present: string) {
  function visit(
    { item, children }: OutlineNode,
    depth: number,
  ): { value: string; label: string }[] {
    if (item.id === id) return [];
    const isOffered =
      standards.length <= MOST_PARENTS || children.length > 0 || item.id === present;
    const label = '\u2003'.repeat(depth) + standardTitle(item).slice(0, LONGEST_OPTION);
    const below = children.flatMap((child) => visit(child, depth + 1));
    return isOffered ? [{ value: item.id, label }, ...below] : below;
  }
  const roots = outlineOf(
    standards,
    (item) => !item.retired || item.id === present || item.id === id,
  );
  return roots.flatMap((root) => visit(root, 0));
}

// A validated form that saves its changed fields as a draft and starts from that draft.
import { zodResolver } from '@hookform/resolvers/zod';
import { use, useEffect, useState } from 'react';
import { useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import type { ZodType } from 'zod';
import { changedNames, draftStorageKey, dropDraft, readDraft, writeDraft } from './drafts';
import { DraftScope } from './DraftScope';

export function useDraftForm<Input extends FieldValues, Output extends FieldValues>(
  schema: ZodType<Output, Input>,
  defaultValues: Input,
  draftKey: string | undefined,
) {
  const scope = use(DraftScope);
  const key = draftKey === undefined ? null : draftStorageKey(scope, draftKey);
  // Fixed on opening: a field that someone else changes meanwhile is not this user's edit.
  const [initial] = useState(defaultValues);
  const [opening] = useState(() => ({ ...initial, ...(key ? readDraft(key) : {}) }));
  const [restored, setRestored] = useState(() => changedNames(initial, opening).length > 0);

  const form = useForm<Input, unknown, Output>({
    resolver: zodResolver(schema),
    defaultValues: opening as DefaultValues<Input>,
  });
  const { subscribe } = form;

  useEffect(() => {
    if (!key) return;
    let previous: FieldValues = structuredClone(opening);
    return subscribe({
      formState: { values: true },
      callback: ({ values }) => {
        // Only an edit writes, so nothing brings back a draft that was just dropped.
        if (changedNames(previous, values).length === 0) return;
        previous = structuredClone(values);
        writeDraft(key, values, changedNames(initial, values));
      },
    });
  }, [subscribe, initial, opening, key]);

  function drop() {
    if (key) dropDraft(key);
    setRestored(false);
  }

  function discard() {
    form.reset(initial);
    drop();
  }

  const changed = () => changedNames(initial, form.getValues());
  return { form, changed, draft: { restored, drop, discard } };
}

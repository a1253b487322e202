// Adds one transfer course after another. The school, year, grade level and credits stay filled in.
import { Button, Stack } from '@mui/material';
import { useEffect, useState, type SyntheticEvent } from 'react';
import { FormProvider } from 'react-hook-form';
import type { CardSettings } from '@/domain/reportCards/settings';
import { DraftNotice } from '@/ui/forms/DraftNotice';
import { useDraftForm } from '@/ui/forms/useDraftForm';
import type { TransferEntry } from './api';
import { TransferFields } from './TransferFields';
import { toEntry, transferSchema, type TransferValues } from './transferForm';

const BLANK: TransferValues = {
  school: '',
  year: '',
  gradeLevel: '',
  title: '',
  grade: '',
  credits: 1,
  weight: 0,
  countsInGpa: true,
};

interface QuickEntryProps {
  studentId: string;
  settings: CardSettings;
  onAdd: (entry: TransferEntry) => void;
  onClose: () => void;
}

export function QuickEntry({ studentId, settings, onAdd, onClose }: QuickEntryProps) {
  const schema = transferSchema(settings);
  const { form, draft } = useDraftForm(schema, BLANK, `transfer-course:new:${studentId}`);
  const [added, setAdded] = useState(0);
  const { setFocus } = form;
  useEffect(() => setFocus('school'), [setFocus]);

  // Nothing here waits, so the fields are clear before the next key or a second tap comes.
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const typed = form.getValues();
    const { data } = schema.safeParse(typed);
    if (data) {
      onAdd(toEntry(data, settings));
      form.setValue('title', '');
      form.setValue('grade', '');
      form.setValue('weight', 0);
      setAdded(added + 1);
    }
    const isAtNext = added > 0 && typed.title === '' && typed.grade === '';
    // The form's own `setFocus` waits a moment, in which a fast typist's first letters are lost.
    if (data || isAtNext) event.currentTarget.querySelector<HTMLElement>('[name=title]')?.focus();
    else void form.handleSubmit(() => null)();
  }

  function close() {
    // A half-typed course stays in the draft.
    if (form.getValues('title') === '') draft.drop();
    onClose();
  }

  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate aria-label="Add courses" spacing={1.5} onSubmit={submit}>
        {draft.restored && added === 0 && <DraftNotice onDiscard={draft.discard} />}
        <TransferFields round={added} />
        <Stack direction="row" spacing={1}>
          <Button type="submit" variant="contained">
            Add Course
          </Button>
          <Button variant="outlined" onClick={close}>
            Close
          </Button>
        </Stack>
      </Stack>
    </FormProvider>
  );
}

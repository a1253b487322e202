// The dialog in which records are created and edited. Mount it only while it is open.
import {
  Alert,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
} from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';
import type { ZodType } from 'zod';
import { useIsPhone } from '../useIsPhone';
import { DraftNotice } from './DraftNotice';
import { pickFields } from './drafts';
import { errorMessage } from './errorMessage';
import { FormFields } from './FormFields';
import { useDraftForm } from './useDraftForm';

interface FormDialogProps<Input extends FieldValues, Output extends FieldValues> {
  title: string;
  schema: ZodType<Output, Input>;
  defaultValues: NoInfer<Input>;
  submitLabel?: string;
  /** Names the form and its record, such as `lesson:${id}`. Without it no draft is kept. */
  draftKey?: string;
  maxWidth?: 'xs' | 'sm' | 'md';
  /** The dialog closes afterwards, unless this throws or gives `false`. */
  onSubmit: (values: Output, changed: Partial<Output>) => unknown;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Input extends FieldValues, Output extends FieldValues>(
  props: FormDialogProps<Input, Output>,
) {
  // Another record is another form: nothing typed for one may carry over.
  return <RecordDialog key={props.draftKey} {...props} />;
}

function RecordDialog<Input extends FieldValues, Output extends FieldValues>({
  title,
  schema,
  defaultValues,
  submitLabel = 'Save',
  draftKey,
  maxWidth = 'sm',
  onSubmit,
  onClose,
  children,
}: FormDialogProps<Input, Output>) {
  const phone = useIsPhone();
  const { form, changed, draft } = useDraftForm(schema, defaultValues, draftKey);
  const [failure, setFailure] = useState<string | null>(null);
  const { isSubmitting } = form.formState;

  function finish() {
    draft.drop();
    onClose();
  }

  async function save(values: Output) {
    try {
      const outcome = await onSubmit(values, pickFields(values, changed()));
      if (outcome !== false) finish();
    } catch (error) {
      setFailure(errorMessage(error));
    }
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React events cross portals, and this dialog may have been opened from another form.
    event.stopPropagation();
    if (isSubmitting) return;
    setFailure(null);
    void form.handleSubmit(save)();
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth={maxWidth}
      fullScreen={phone}
      onClose={isSubmitting ? undefined : onClose}
    >
      <Box
        component="form"
        noValidate
        onSubmit={submit}
        sx={{ display: 'flex', flexDirection: 'column', flex: '1 1 auto', minHeight: 0 }}
      >
        <DialogTitle>{title}</DialogTitle>
        <DialogContent dividers>
          {draft.restored && <DraftNotice onDiscard={draft.discard} />}
          <FormProvider {...form}>
            <FormFields>{children}</FormFields>
          </FormProvider>
        </DialogContent>
        {failure && (
          <Alert severity="error" sx={{ mx: 3, mt: 2 }}>
            {failure}
          </Alert>
        )}
        <DialogActions>
          <Button variant="outlined" disabled={isSubmitting} onClick={finish}>
            Cancel
          </Button>
          <Button type="submit" variant="contained" loading={isSubmitting}>
            {submitLabel}
          </Button>
        </DialogActions>
      </Box>
    </Dialog>
  );
}

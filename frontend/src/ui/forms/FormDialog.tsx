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
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { FormProvider, type FieldValues, type Path } from 'react-hook-form';
import type { ZodType } from 'zod';
import { isObject } from '@/lib/values';
import { t } from '@/lib/words';
import { useIsPhone } from '../useIsPhone';
import { ClashNotice } from './ClashNotice';
import { DraftNotice } from './DraftNotice';
import { pickFields } from './drafts';
import { errorMessage } from './errorMessage';
import { FormFields } from './FormFields';
import { HoldSaveContext, usePendingWork } from './pendingWork';
import { selectFocusedPassword } from './selectPassword';
import { useDraftForm } from './useDraftForm';

const NOTICE = { mx: 3, mt: 2, flexShrink: 0 };

interface FormDialogProps<Input extends FieldValues, Output extends FieldValues> {
  title: string;
  schema: ZodType<Output, Input>;
  /** The record as it is now, so that the form can keep up with changes made elsewhere. */
  defaultValues: NoInfer<Input>;
  submitLabel?: string;
  /** Makes the submit button red. */
  destructive?: boolean;
  /** Names the form and its record, as `lesson:${id}` or `lesson:new`. Without it no draft is kept. */
  draftKey?: string;
  /** The draft is what the user typed a moment ago in another form, so no notice calls it restored. */
  continuesDraft?: boolean;
  maxWidth?: 'xs' | 'sm' | 'md' | 'lg';
  /**
   * For a record that is not synced. It is read again on Save, so that changes made elsewhere are
   * merged in, or shown beside the user's.
   */
  readLatest?: () => Promise<NoInfer<Input>>;
  /** The input beside which to show the server's refusal of one of its fields, if there is one. */
  fieldOf?: (refused: string) => string | undefined;
  /** The dialog closes afterwards, unless this throws or gives `false`. */
  onSubmit: (values: Output, changed: Partial<Output>) => unknown;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Input extends FieldValues, Output extends FieldValues>(
  props: FormDialogProps<Input, Output>,
) {
  // The `key` remounts the form for another record, so that nothing typed carries over.
  return <RecordDialog key={props.draftKey} {...props} />;
}

function RecordDialog<Input extends FieldValues, Output extends FieldValues>({
  title,
  schema,
  defaultValues,
  submitLabel = t('Save'),
  destructive = false,
  draftKey,
  continuesDraft = false,
  maxWidth = 'sm',
  readLatest,
  fieldOf,
  onSubmit,
  onClose,
  children,
}: FormDialogProps<Input, Output>) {
  const phone = useIsPhone();
  const { form, changed, draft, elsewhere } = useDraftForm(schema, defaultValues, draftKey);
  const [failure, setFailure] = useState<string | null>(null);
  const { pending, hold } = usePendingWork();
  const [isWaiting, setIsWaiting] = useState(false);
  const [isReading, setIsReading] = useState(false);
  const isSubmitting = form.formState.isSubmitting || isWaiting || isReading;
  // Save may wait for an upload. Use the latest `onSubmit` then, since the earlier one has old
  // records.
  const latestOnSubmit = useRef(onSubmit);
  useEffect(() => {
    latestOnSubmit.current = onSubmit;
  });

  function finish() {
    draft.drop();
    onClose();
  }

  async function save(values: Output) {
    try {
      const outcome = await latestOnSubmit.current(values, pickFields(values, changed()));
      if (outcome !== false) finish();
    } catch (error) {
      showFailure(error);
    }
  }

  function showFailure(error: unknown) {
    const refused = Object.entries(refusedFields(error));
    const placed = refused.flatMap(([field, problem]) => {
      const name = fieldOf?.(field);
      return name ? [{ name: name as Path<Input>, message: errorMessage(problem) }] : [];
    });
    for (const { name, message } of placed) form.setError(name, { message }, { shouldFocus: true });
    if (placed.length > 0) selectFocusedPassword();
    if (placed.length === 0 || placed.length < refused.length) setFailure(errorMessage(error));
  }

  function showNotSaved(error: unknown) {
    setFailure(t('Not saved. {reason}', { reason: errorMessage(error) }));
  }

  function mergeAndSave(latest?: Input) {
    if (elsewhere.catchUp(latest)) void form.handleSubmit(save)();
  }

  function catchUpAndSave() {
    if (!readLatest) {
      mergeAndSave();
      return;
    }
    setIsReading(true);
    void readLatest()
      .then(mergeAndSave, showNotSaved)
      .finally(() => setIsReading(false));
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React events cross portals, and this dialog may have been opened from another form.
    event.stopPropagation();
    if (isSubmitting) return;
    setFailure(null);
    if (pending.length === 0) {
      catchUpAndSave();
      return;
    }
    setIsWaiting(true);
    void Promise.all(pending)
      .then(catchUpAndSave, showNotSaved)
      .finally(() => setIsWaiting(false));
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth={maxWidth}
      fullScreen={phone}
      onClose={isSubmitting || pending.length > 0 ? undefined : onClose}
    >
      <Box
        component="form"
        noValidate
        onSubmit={submit}
        sx={{ display: 'flex', flexDirection: 'column', flex: '1 1 auto', minHeight: 0 }}
      >
        <DialogTitle>{title}</DialogTitle>
        <DialogContent dividers>
          {draft.restored && !continuesDraft && <DraftNotice onDiscard={draft.discard} />}
          <FormProvider {...form}>
            <HoldSaveContext value={hold}>
              <FormFields>{children}</FormFields>
            </HoldSaveContext>
          </FormProvider>
        </DialogContent>
        {isWaiting && (
          <Alert severity="info" role="status" sx={NOTICE}>
            {t('This will be saved when the upload is done.')}
          </Alert>
        )}
        <ClashNotice {...elsewhere} sx={NOTICE} />
        {failure && (
          <Alert severity="error" sx={NOTICE}>
            {failure}
          </Alert>
        )}
        <DialogActions>
          <Button variant="outlined" disabled={isSubmitting} onClick={finish}>
            {t('Cancel')}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={destructive ? 'error' : 'primary'}
            loading={isSubmitting}
          >
            {submitLabel}
          </Button>
        </DialogActions>
      </Box>
    </Dialog>
  );
}

/** RTK Query's failure has them itself, and a `RequestError` has them in its body. */
function refusedFields(error: unknown): Record<string, unknown> {
  const refusal = isObject(error) && isObject(error.body) ? error.body : error;
  return isObject(refusal) && isObject(refusal.fields) ? refusal.fields : {};
}

// Names the translation server. Saving tests it, and turns translation on.
import { Alert } from '@mui/material';
import { z } from 'zod';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';

// A draft leaves out a field that has `secret` in its name.
const SCHEMA = z.object({
  url: z.string().trim().min(1, 'Address is required'),
  secretKey: z.string().trim(),
  dropsKey: z.boolean(),
});

interface TranslationDialogProps {
  saved: Schemas['TranslationSettings'];
  onSaved: () => unknown;
  onClose: () => void;
}

export function TranslationDialog({ saved, onSaved, onClose }: TranslationDialogProps) {
  const client = useClient();
  const { confirmed, dialog } = useConfirmed();

  async function save({ url, secretKey, dropsKey }: z.output<typeof SCHEMA>) {
    const body = { url, apiKey: secretKey || dropsKey ? secretKey : undefined };
    try {
      const outcome = await confirmed(() => client.request('PUT /api/admin/translation', { body }));
      if (outcome) await onSaved();
      return outcome;
    } catch (error) {
      // The dialog shows `fields` beside their inputs.
      throw error instanceof RequestError
        ? Object.assign(error, { fields: error.body?.fields })
        : error;
    }
  }

  return (
    <>
      <FormDialog
        title="Translation Server"
        draftKey="translation-server"
        submitLabel={saved.url ? 'Test and Save' : 'Test and Turn On'}
        schema={SCHEMA}
        defaultValues={{ url: saved.url ?? '', secretKey: '', dropsKey: false }}
        fieldOf={(field) => (field === 'apiKey' ? 'secretKey' : field)}
        onSubmit={save}
        onClose={onClose}
      >
        <Alert severity="warning" role="note">
          The text of messages, announcements and homework will leave for this server, with any
          names that people wrote in it. Use one that your school runs or trusts, and say so in your
          privacy policy.
        </Alert>
        <TextInput
          name="url"
          label="Address"
          type="url"
          placeholder="https://translate.school.org"
          helperText="LibreTranslate, or a server with the same API."
        />
        <TextInput
          name="secretKey"
          label="API key (optional)"
          type="password"
          autoComplete="new-password"
          helperText={
            saved.hasApiKey
              ? 'Leave it blank to keep the stored key. A new address needs its key again.'
              : undefined
          }
        />
        {saved.hasApiKey && <CheckboxInput name="dropsKey" label="Remove the stored key" />}
      </FormDialog>
      {dialog}
    </>
  );
}

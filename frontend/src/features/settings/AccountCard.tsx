// The user's name, email and school.
import { Alert, Box, Button, Stack } from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { useUpdateProfile } from '@/sync/useUpdateProfile';
import { useNotify } from '@/ui/feedback/useNotify';
import { ClashNotice } from '@/ui/forms/ClashNotice';
import { DraftNotice } from '@/ui/forms/DraftNotice';
import { pickFields } from '@/ui/forms/drafts';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FieldRow } from '@/ui/forms/FieldRow';
import { emailOrOwn, optionalText, requiredEmail, requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { useDraftForm } from '@/ui/forms/useDraftForm';
import { SectionCard } from '@/ui/SectionCard';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { PendingEmail } from './PendingEmail';

const schema = z.object({
  name: requiredText('Name'),
  email: requiredEmail,
  school: optionalText(200),
  currentPassword: z.string(),
});

function valuesOf({ name, email, school }: Schemas['User']) {
  return { name, email, school, currentPassword: '' };
}

interface AccountCardProps {
  user: Schemas['User'];
  hasPassword: boolean;
  onChangePassword: () => void;
}

export function AccountCard({ user, hasPassword, onChangePassword }: AccountCardProps) {
  const client = useClient();
  const updateProfile = useUpdateProfile();
  const notify = useNotify();
  const { confirmed, dialog } = useConfirmed();
  const [failure, setFailure] = useState<string | null>(null);
  const [isSaving, setIsSaving] = useState(false);
  const rules = schema.extend({ email: z.string().trim().pipe(emailOrOwn(user.email)) });
  // The draft keeps what she has typed through a visit to the identity provider.
  const { form, changed, draft, elsewhere, startFrom } = useDraftForm(
    rules,
    valuesOf(user),
    'account',
  );
  const email = useWatch({ control: form.control, name: 'email' });
  const isNewEmail = email.trim().toLowerCase() !== user.email;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isSaving) return;
    setIsSaving(true);
    setFailure(null);
    void catchUpAndSave()
      .catch((error: unknown) => setFailure(errorMessage(error)))
      .finally(() => setIsSaving(false));
  }

  /** The account is not synced, so it is read again to learn what has changed elsewhere. */
  async function catchUpAndSave() {
    const latest = await client.request('GET /api/auth/me');
    if (elsewhere.catchUp(valuesOf(latest))) await form.handleSubmit(save)();
  }

  async function save(values: z.infer<typeof schema>) {
    try {
      const update = () => updateProfile(pickFields(values, changed()));
      const saved = await (hasPassword ? update() : confirmed(update));
      if (!saved) return;
      // The field shows the address that she signs in with, which may not have changed yet.
      startFrom(valuesOf(saved));
      if (isNewEmail && saved.pendingEmail) {
        const message = t('Your email has not changed yet. Open the link on its way to {email}.', {
          email: saved.pendingEmail,
        });
        notify({ message, severity: 'info' });
      } else {
        notify(t('Changes saved successfully!'));
      }
    } catch (error) {
      const fields = error instanceof RequestError ? error.body?.fields : undefined;
      const refused = schema.keyof().options.filter((name) => fields?.[name]);
      refused.forEach((name) => form.setError(name, { message: fields?.[name] }));
      if (refused.length === 0) setFailure(errorMessage(error));
    }
  }

  return (
    <SectionCard title={t('Account Settings')}>
      <FormProvider {...form}>
        <Stack component="form" noValidate spacing={2} onSubmit={submit}>
          {draft.restored && <DraftNotice onDiscard={draft.discard} />}
          <FieldRow>
            <TextInput name="name" label={t('Name')} autoComplete="name" />
            <TextInput name="email" label={t('Email')} type="email" autoComplete="username" />
          </FieldRow>
          <PendingEmail user={user} />
          {isNewEmail && hasPassword && (
            <TextInput
              name="currentPassword"
              label={t('Password')}
              type="password"
              autoComplete="current-password"
              helperText={t('Your email is how you sign in, so changing it needs your password.')}
            />
          )}
          <TextInput name="school" label={t('School')} />
          <ClashNotice {...elsewhere} />
          {failure && <Alert severity="error">{failure}</Alert>}
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
            <Button type="submit" variant="contained" loading={isSaving}>
              {t('Save Changes')}
            </Button>
            <Button variant="outlined" onClick={onChangePassword}>
              {hasPassword ? t('Change Password') : t('Set a Password')}
            </Button>
          </Box>
        </Stack>
      </FormProvider>
      {dialog}
    </SectionCard>
  );
}

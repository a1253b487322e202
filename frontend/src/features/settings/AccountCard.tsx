// The user's name, email and school.
import { zodResolver } from '@hookform/resolvers/zod';
import { Alert, Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FieldRow } from '@/ui/forms/FieldRow';
import { optionalText, requiredEmail, requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { SectionCard } from '@/ui/SectionCard';
import { PendingEmail } from './PendingEmail';
import { useUpdateProfile } from './useUpdateProfile';

const schema = z.object({
  name: requiredText('Name'),
  email: requiredEmail,
  school: optionalText(200),
  currentPassword: z.string(),
});

interface AccountCardProps {
  user: Schemas['User'];
  onChangePassword: () => void;
}

export function AccountCard({ user, onChangePassword }: AccountCardProps) {
  const updateProfile = useUpdateProfile();
  const notify = useNotify();
  const [failure, setFailure] = useState<string | null>(null);
  const form = useForm({
    resolver: zodResolver(schema),
    values: { name: user.name, email: user.email, school: user.school, currentPassword: '' },
    resetOptions: { keepDirtyValues: true },
  });
  const email = useWatch({ control: form.control, name: 'email' });
  const isNewEmail = email.trim().toLowerCase() !== user.email;

  async function save({ currentPassword, ...profile }: z.infer<typeof schema>) {
    setFailure(null);
    try {
      const saved = await updateProfile({ ...profile, currentPassword: currentPassword || null });
      form.setValue('currentPassword', '');
      // The field shows the address that she signs in with, which may not have changed yet.
      form.setValue('email', saved.email, { shouldDirty: true });
      if (isNewEmail && saved.pendingEmail) {
        const message = `Your email has not changed yet. Open the link on its way to ${saved.pendingEmail}.`;
        notify({ message, severity: 'info' });
      } else {
        notify('Changes saved successfully!');
      }
    } catch (error) {
      const fields = error instanceof RequestError ? error.body?.fields : undefined;
      const refused = schema.keyof().options.filter((name) => fields?.[name]);
      refused.forEach((name) => form.setError(name, { message: fields?.[name] }));
      if (refused.length === 0) setFailure(errorMessage(error));
    }
  }

  return (
    <SectionCard title="Account Settings">
      <FormProvider {...form}>
        <Stack
          component="form"
          noValidate
          spacing={2}
          onSubmit={(event) => void form.handleSubmit(save)(event)}
        >
          <FieldRow>
            <TextInput name="name" label="Name" autoComplete="name" />
            <TextInput name="email" label="Email" type="email" autoComplete="username" />
          </FieldRow>
          <PendingEmail user={user} />
          {isNewEmail && (
            <TextInput
              name="currentPassword"
              label="Password"
              type="password"
              autoComplete="current-password"
              helperText="Your email is how you sign in, so changing it needs your password."
            />
          )}
          <TextInput name="school" label="School" />
          {failure && <Alert severity="error">{failure}</Alert>}
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
            <Button type="submit" variant="contained" loading={form.formState.isSubmitting}>
              Save Changes
            </Button>
            <Button variant="outlined" onClick={onChangePassword}>
              Change Password
            </Button>
          </Box>
        </Stack>
      </FormProvider>
    </SectionCard>
  );
}

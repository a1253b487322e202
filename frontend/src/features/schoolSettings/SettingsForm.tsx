// Every setting in one form, saved together.
import { Button, Stack, Typography } from '@mui/material';
import { FormProvider, type Path } from 'react-hook-form';
import { updatePublicSettings } from '@/api/publicSettings';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { DraftNotice } from '@/ui/forms/DraftNotice';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useDraftForm } from '@/ui/forms/useDraftForm';
import { MOBILE_BAR_SPACE } from '@/ui/mobileBar';
import { useSaveSchoolSettingsMutation, type SchoolSettings } from './schoolSettingsApi';
import { LegalCard, SchoolCard, SupportCard } from './SettingsCards';
import { settingsSchema, toSettings, toValues, type SettingsValues } from './settingsValues';
import { TestimonialsCard } from './TestimonialsCard';

const IN_VIEW = {
  position: 'sticky',
  bottom: { xs: MOBILE_BAR_SPACE, lg: 0 },
  zIndex: 2,
  py: 1.5,
  bgcolor: 'background.default',
};

export function SettingsForm({ saved }: { saved: SchoolSettings }) {
  const { isDemo } = useClient();
  const notify = useNotify();
  const [saveSettings] = useSaveSchoolSettingsMutation();
  const { form, draft } = useDraftForm(settingsSchema, toValues(saved), 'school-settings');
  const isUnsaved = form.formState.isDirty || draft.restored;

  async function save(values: SettingsValues) {
    const { data, error } = await saveSettings(toSettings(values));
    if (data) {
      form.reset(toValues(data));
      draft.drop();
      if (!isDemo) updatePublicSettings(data.school);
      notify('Settings saved');
      return;
    }
    const refused = Object.entries('fields' in error ? error.fields : {});
    for (const [name, message] of refused) {
      form.setError(name as Path<SettingsValues>, { message }, { shouldFocus: true });
    }
    if (refused.length === 0) notify({ message: errorMessage(error), severity: 'error' });
  }

  return (
    <FormProvider {...form}>
      {draft.restored && <DraftNotice onDiscard={draft.discard} />}
      <Stack
        component="form"
        noValidate
        spacing={{ xs: 2, md: 3 }}
        onSubmit={(event) => void form.handleSubmit(save)(event)}
      >
        <SchoolCard savedZone={saved.timeZone} />
        <SupportCard />
        <LegalCard />
        <TestimonialsCard />
        <Stack direction="row" spacing={2} sx={[{ alignItems: 'center' }, isUnsaved && IN_VIEW]}>
          <Button type="submit" variant="contained" loading={form.formState.isSubmitting}>
            Save Settings
          </Button>
          <Typography role="status" variant="body2" color="textSecondary">
            {isUnsaved && 'Your changes apply once saved.'}
          </Typography>
        </Stack>
      </Stack>
    </FormProvider>
  );
}

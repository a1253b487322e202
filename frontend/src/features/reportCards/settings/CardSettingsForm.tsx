// An administrator's form for the card settings, with a sample card that follows what she types.
import { Button, Stack, Typography } from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import type { Scale } from '@/domain/grading/letters';
import type { CardSettings } from '@/domain/reportCards/settings';
import { useClient } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { ClashNotice } from '@/ui/forms/ClashNotice';
import { DraftNotice } from '@/ui/forms/DraftNotice';
import { isAlike } from '@/ui/forms/merge';
import { useDraftForm } from '@/ui/forms/useDraftForm';
import { MOBILE_BAR_SPACE } from '@/ui/mobileBar';
import { useSaveCardSettingsMutation } from './api';
import { BesidePreview } from './BesidePreview';
import { SamplePreview } from './SamplePreview';
import { SettingsFields } from './SettingsFields';
import { settingsSchema } from './settingsRules';

const IN_VIEW = {
  position: 'sticky',
  bottom: { xs: MOBILE_BAR_SPACE, lg: 0 },
  zIndex: 2,
  py: 1.5,
  bgcolor: 'background.default',
};

export function CardSettingsForm({ saved, letters }: { saved: CardSettings; letters: Scale }) {
  const client = useClient();
  const notify = useNotify();
  const attempt = useAttempt();
  const [saveSettings] = useSaveCardSettingsMutation();
  const { form, draft, elsewhere, startFrom } = useDraftForm(
    settingsSchema,
    saved,
    'card-settings',
  );
  const [isSaving, setIsSaving] = useState(false);

  /** Settings are not synced, so they are read again to learn what has changed elsewhere. */
  async function catchUpAndSave() {
    const seen = await client.request('GET /api/report-cards/settings');
    if (elsewhere.catchUp(seen)) await form.handleSubmit((settings) => save(settings, seen))();
  }

  async function save(settings: CardSettings, seen: CardSettings) {
    const typed = structuredClone(form.getValues());
    // A transcript's key prints the letters in this order.
    const gradePoints = settings.gradePoints.toSorted((one, other) => other.points - one.points);
    const stored = await saveSettings({ settings: { ...settings, gradePoints }, seen }).unwrap();
    // She may have typed on while this was being sent.
    if (isAlike(form.getValues(), typed)) startFrom(stored);
    notify('Card settings saved');
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isSaving) return;
    setIsSaving(true);
    attempt({ run: () => catchUpAndSave().finally(() => setIsSaving(false)) });
  }

  const isUnsaved = form.formState.isDirty || draft.restored;
  return (
    <FormProvider {...form}>
      {draft.restored && <DraftNotice onDiscard={draft.discard} />}
      <BesidePreview preview={<LivePreview letters={letters} />}>
        <Stack component="form" noValidate spacing={2} onSubmit={submit}>
          <SettingsFields letters={letters} />
          <Stack spacing={1} sx={[isUnsaved && IN_VIEW]}>
            <ClashNotice {...elsewhere} />
            <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
              <Button type="submit" variant="contained" loading={isSaving} sx={{ flex: 'none' }}>
                Save Settings
              </Button>
              <Typography role="status" variant="body2" color="textSecondary">
                {isUnsaved && 'Not saved yet. '}Issued cards do not change.
              </Typography>
            </Stack>
          </Stack>
        </Stack>
      </BesidePreview>
    </FormProvider>
  );
}

/** Leaves out the rows that are not filled in yet. */
function LivePreview({ letters }: { letters: Scale }) {
  const typed = useWatch() as CardSettings;
  const settings = {
    ...typed,
    ratings: typed.ratings.filter(({ code }) => code.trim() !== ''),
    gradePoints: typed.gradePoints.filter(({ points }) => Number.isFinite(points)),
  };
  return <SamplePreview settings={settings} letters={letters} />;
}

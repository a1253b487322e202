// Which emails the user gets.
import { Alert } from '@mui/material';
import { z } from 'zod';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useNotify } from '@/ui/feedback/useNotify';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { Loaded } from '@/ui/Loaded';
import { ViewDialog } from '@/ui/ViewDialog';
import { useNotificationsQuery, useSaveNotificationsMutation } from './notificationsApi';
import { QuietHours } from './QuietHours';

const SCHEMA = z.object({
  mailOnMessage: z.boolean(),
  mailDigest: z.boolean(),
  mailOnAbsence: z.boolean(),
  mailOnReportCard: z.boolean(),
  mailOnAnnouncement: z.boolean(),
});

export function NotificationsDialog({ onClose }: { onClose: () => void }) {
  const query = useNotificationsQuery(undefined);
  const [save] = useSaveNotificationsMutation();
  const notify = useNotify();
  if (!query.data) {
    return (
      <ViewDialog title={t('Notifications')} onClose={onClose}>
        <Loaded query={query}>{() => null}</Loaded>
      </ViewDialog>
    );
  }

  async function submit(_: unknown, changed: Schemas['MailChanges']) {
    await save(changed).unwrap();
    notify(t('Notifications saved'));
  }

  return (
    <FormDialog
      title={t('Notifications')}
      draftKey="notifications"
      schema={SCHEMA}
      defaultValues={query.data.choices}
      onSubmit={submit}
      onClose={onClose}
    >
      {!query.data.schoolSendsMail && (
        <Alert severity="info" role="status">
          {t(
            'This school has not set up email, so none is sent. Your choices will apply once it has. New messages are always counted in the menu.',
          )}
        </Alert>
      )}
      <CheckboxInput
        name="mailOnMessage"
        label={t('Email me about each new message')}
        helperText={t('It says who wrote and links to the message, without its text.')}
      />
      <CheckboxInput
        name="mailOnAnnouncement"
        label={t('Email me the school’s announcements')}
        helperText={t(
          'For guardians, with the full text. A teacher’s announcement counts as a message.',
        )}
      />
      <CheckboxInput
        name="mailDigest"
        label={t("Email me a weekly summary of my children's work")}
        helperText={t('For guardians, on Sunday evening: grades, missing work and what is due.')}
      />
      <CheckboxInput
        name="mailOnAbsence"
        label={t('Email me when my child is absent without an explanation')}
        helperText={t('For guardians, on the same day: at most one email a day for each child.')}
      />
      <CheckboxInput
        name="mailOnReportCard"
        label={t('Email me when my child has a new report card')}
        helperText={t(
          'For guardians, also after a correction. It links to the card, without any grades.',
        )}
      />
      <QuietHours saved={query.data.quietHours} />
    </FormDialog>
  );
}

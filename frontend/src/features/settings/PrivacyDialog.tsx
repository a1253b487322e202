// The user's control over her data: a copy of it, her devices, and the end of the account.
import { Alert, Button, Divider, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Role } from '@/domain/accounts/roles';
import { downloadFile, downloadFrom } from '@/lib/download';
import { msg, t, tn } from '@/lib/words';
import { useAppState, useClient, useUser } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { ViewDialog } from '@/ui/ViewDialog';
import { Devices } from './Devices';

const TEACHER_DATA =
  'Your account and every record that you can see, plans included, as one JSON file. It leaves out the details and contacts of the school’s students. The zip file adds your uploads, and each roster and gradebook as a spreadsheet.';
const PARENT_DATA = msg('A copy of your account’s data, as one JSON file or in a zip file.');
const OFFICE_DATA = `${PARENT_DATA} The school’s students are not in it: export them from Students.`;

const DATA: Record<Role, string> = {
  teacher: TEACHER_DATA,
  administrator: TEACHER_DATA,
  office: OFFICE_DATA,
  parent: PARENT_DATA,
};

interface PrivacyDialogProps {
  onDeleteAccount: () => void;
  onClose: () => void;
}

export function PrivacyDialog({ onDeleteAccount, onClose }: PrivacyDialogProps) {
  const user = useUser();
  if (!user) return null;
  return (
    <ViewDialog title={t('Privacy')} onClose={onClose}>
      <Stack spacing={2} divider={<Divider />}>
        <Part title={t('Your data')} text={t(DATA[user.role])}>
          <DownloadData />
        </Part>
        <Part title={t('Signed-in devices')} text={t('Sign out any that you no longer use.')}>
          <Devices />
        </Part>
        <Part title={t('Your account')} text={t('Deleting it cannot be undone.')}>
          <Button variant="outlined" color="error" onClick={onDeleteAccount}>
            {t('Delete my account')}
          </Button>
        </Part>
      </Stack>
    </ViewDialog>
  );
}

function Part({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <section>
      <Typography variant="subtitle1" component="h3">
        {title}
      </Typography>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
        {text}
      </Typography>
      {children}
    </section>
  );
}

function DownloadData() {
  const client = useClient();
  const waiting = useAppState((state) => state.outbox.waiting);
  const [isLoading, setIsLoading] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function saveJson() {
    const data = await client.request('GET /api/auth/export');
    downloadFile('my_data', JSON.stringify(data, null, 2), 'json');
  }

  async function saveZip() {
    downloadFrom((await client.request('POST /api/auth/export/link')).url);
  }

  function download(save: () => Promise<void>) {
    setIsLoading(true);
    setFailure(null);
    save()
      .catch((error: unknown) => setFailure(errorMessage(error)))
      .finally(() => setIsLoading(false));
  }

  return (
    <Stack spacing={1} sx={{ alignItems: 'start' }}>
      <Stack useFlexGap direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
        <Button variant="outlined" disabled={isLoading} onClick={() => download(saveJson)}>
          {t('Download my data')}
        </Button>
        <Button variant="outlined" disabled={isLoading} onClick={() => download(saveZip)}>
          {t('Export everything as a zip')}
        </Button>
      </Stack>
      {waiting > 0 && (
        <Alert severity="warning">
          {tn(
            waiting,
            'The file will lack {count} edit not sent yet.',
            'The file will lack {count} edits not sent yet.',
          )}
        </Alert>
      )}
      {failure && <Alert severity="error">{failure}</Alert>}
    </Stack>
  );
}

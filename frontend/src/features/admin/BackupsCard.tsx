// The server's backups: when the last was made, making one now, and downloading one.
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { formatBytes } from '@/lib/bytes';
import { formatMoment } from '@/lib/dates';
import { useClient } from '@/sync/hooks';
import { Code } from '@/ui/Code';
import { DataTable, type Column } from '@/ui/DataTable';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { IconAction } from '@/ui/IconAction';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { backupsApi } from './backupsApi';
import { useWantedBackup, whileWanting } from './useWantedBackup';

type BackupFile = Schemas['BackupFile'];

const LOW_BYTES = 2 ** 30;
const INSET = { mx: { xs: 2, md: 2.5 }, mb: 2 };

const CONTENTS =
  'It holds every student’s record and every teacher’s files, with password hashes and the secrets of authenticator apps. It holds no sign-ins, API tokens or signing key.';
const ENCRYPTED = 'It is encrypted, and opens only with a private key that matches.';
const NOT_ENCRYPTED = 'It is not encrypted, so anyone who gets the file can read it.';

const COLUMNS: Column<BackupFile>[] = [
  { title: 'Made', cell: ({ madeAt }) => formatMoment(madeAt) },
  { title: 'Encrypted', cell: ({ encrypted }) => (encrypted ? 'Yes' : 'No') },
  { title: 'Size', align: 'right', cell: ({ size }) => formatBytes(size) },
];

export function BackupsCard() {
  const query = backupsApi.useBackupsQuery(undefined);
  const [makeBackup, { isLoading }] = backupsApi.useMakeBackupMutation();
  const attempt = useAttempt();
  const backUp = () => attempt({ run: () => makeBackup(undefined).unwrap(), done: 'Backup made.' });
  const last = query.data?.files[0];

  return (
    <SectionCard
      flush
      title="Backups"
      subtitle={query.data && (last ? `Last backup: ${formatMoment(last.madeAt)}` : 'None yet')}
      action={
        <Button variant="outlined" loading={isLoading} onClick={backUp}>
          Back Up Now
        </Button>
      }
    >
      <Loaded query={query}>{(backups) => <Backups {...backups} />}</Loaded>
    </SectionCard>
  );
}

function Backups({ files, kept, error, checkedAt, recipients, freeBytes }: Schemas['Backups']) {
  const client = useClient();
  const attempt = useAttempt();
  const { confirmed, dialog } = useConfirmed();

  async function fetchFile(name: string) {
    const askForLink = () =>
      client.request('POST /api/admin/backups/{name}/link', { path: { name }, body: {} });
    const link = await whileWanting(name, () => confirmed(askForLink));
    if (link) location.assign(link.url);
  }

  function askToDownload({ name, encrypted }: BackupFile) {
    const protection = encrypted ? ENCRYPTED : NOT_ENCRYPTED;
    const message = `${CONTENTS}\n\n${protection} The download is noted in the audit log.`;
    attempt({
      question: { title: 'Download this backup?', message, confirmLabel: 'Download' },
      run: () => fetchFile(name),
    });
  }

  useWantedBackup((name) => {
    const file = files.find((each) => each.name === name);
    if (file) askToDownload(file);
  });

  const download = (file: BackupFile) => (
    <IconAction
      label={`Download the backup of ${formatMoment(file.madeAt)}`}
      onClick={() => askToDownload(file)}
    >
      <FileDownloadOutlined />
    </IconAction>
  );
  return (
    <>
      {error && (
        <Alert severity="error" sx={INSET}>
          The last backup failed: {error}
        </Alert>
      )}
      {freeBytes < LOW_BYTES && (
        <Alert severity="warning" sx={INSET}>
          The server’s disk is nearly full.
        </Alert>
      )}
      <Typography variant="body2" color="textSecondary" sx={INSET}>
        {kept > 0
          ? `One is made each night, and the last ${kept} are kept.`
          : 'Nightly backups are off.'}{' '}
        Keep a copy away from the server. Its disk has {formatBytes(freeBytes)} free.{' '}
        {checkedAt
          ? `A backup was last read back and checked on ${formatMoment(checkedAt)}.`
          : 'None has been read back and checked yet.'}
      </Typography>
      <Encryption recipients={recipients} />
      {files.length > 0 && (
        <DataTable
          label="Backups"
          columns={COLUMNS}
          rows={files}
          rowKey={({ name }) => name}
          actions={download}
        />
      )}
      {dialog}
    </>
  );
}

function Encryption({ recipients }: { recipients: string[] }) {
  if (recipients.length === 0) {
    return (
      <Typography variant="body2" color="textSecondary" sx={INSET}>
        New backups are not encrypted. To encrypt them, start the server with{' '}
        <Code>--backup-recipient</Code> and an age public key.
      </Typography>
    );
  }
  return (
    <Box sx={{ ...INSET, typography: 'body2', color: 'text.secondary' }}>
      New backups are encrypted. Restoring one takes the private key of{' '}
      {recipients.length === 1 ? 'this public key' : 'one of these public keys'}:
      {recipients.map((key) => (
        <div key={key}>
          <Code>{shortened(key)}</Code>
        </div>
      ))}
    </Box>
  );
}

/** A usual key has 62 characters, and a post-quantum one about 2,000. */
function shortened(key: string): string {
  return key.length > 80 ? `${key.slice(0, 40)}…${key.slice(-20)}` : key;
}

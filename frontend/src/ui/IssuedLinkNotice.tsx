// A single-use link to pass on by hand, and whether it was also mailed.
import { Alert, Stack, TextField } from '@mui/material';
import { formatMoment } from '@/lib/dates';
import { CopyableLink, fullUrl } from './CopyableLink';

interface IssuedLinkNoticeProps {
  link: { url: string; expiresAt: string; code?: string | null };
  /** The address that mail was queued for, if any was. */
  mailedTo?: string | null;
}

const CODE = { '& input': { font: '700 1.25rem monospace', letterSpacing: '0.1em' } };

/** Where a link's short code is entered, such as 'school.example/invitation'. */
export function addressToType(url: string): string {
  const { origin, pathname } = new URL(fullUrl(url));
  return origin.replace('https://', '') + pathname;
}

export function IssuedLinkNotice({ link, mailedTo }: IssuedLinkNoticeProps) {
  return (
    <Stack spacing={1.5}>
      <Alert severity={mailedTo ? 'success' : 'info'}>
        {mailedTo
          ? `An email to ${mailedTo} is queued.`
          : 'No email was sent. Pass this link on yourself.'}
      </Alert>
      <CopyableLink
        url={link.url}
        helperText={`It works once, until ${formatMoment(link.expiresAt)}.`}
      />
      {link.code && (
        <TextField
          label="Code"
          value={link.code}
          helperText={`Instead of the link, they can enter this at ${addressToType(link.url)}.`}
          sx={CODE}
          slotProps={{ htmlInput: { readOnly: true } }}
        />
      )}
    </Stack>
  );
}

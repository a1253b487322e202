// A single-use link to pass on by hand, and whether it was also mailed.
import { Alert, Stack } from '@mui/material';
import { formatMoment } from '@/lib/dates';
import { CopyableLink } from './CopyableLink';

interface IssuedLinkNoticeProps {
  link: { url: string; expiresAt: string };
  /** The address that mail was queued for, if any was. */
  mailedTo?: string | null;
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
    </Stack>
  );
}

// Where the account is signed in.
import { Alert, Button, List, ListItem, ListItemText } from '@mui/material';
import { formatMoment } from '@/lib/dates';
import { t } from '@/lib/words';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Spinner } from '@/ui/Spinner';
import { StatusChip } from '@/ui/StatusChip';
import { useDevicesQuery, useSignOutDeviceMutation } from './accountApi';
import { deviceName } from './deviceName';

export function Devices() {
  const { data: devices, error } = useDevicesQuery(undefined);
  const [signOut, signingOut] = useSignOutDeviceMutation();
  const failure = error ?? signingOut.error;
  if (!devices && !failure) return <Spinner />;

  return (
    <>
      {failure && <Alert severity="error">{errorMessage(failure)}</Alert>}
      <List disablePadding aria-label={t('Signed-in devices')}>
        {devices?.map(({ id, userAgent, lastUsedAt, current }) => (
          <ListItem key={id} disablePadding sx={{ gap: 1 }}>
            <ListItemText
              primary={deviceName(userAgent)}
              secondary={t('Last active {moment}', { moment: formatMoment(lastUsedAt) })}
            />
            {current ? (
              <StatusChip label={t('This device')} tone="success" />
            ) : (
              <Button
                size="small"
                aria-label={t('Sign out {device}', { device: deviceName(userAgent) })}
                loading={signingOut.isLoading && signingOut.originalArgs === id}
                onClick={() => void signOut(id)}
              >
                {t('Sign out')}
              </Button>
            )}
          </ListItem>
        ))}
      </List>
    </>
  );
}

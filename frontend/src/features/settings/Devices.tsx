// Where the account is signed in.
import { Alert, Button, List, ListItem, ListItemText } from '@mui/material';
import { formatMoment } from '@/lib/dates';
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
      <List disablePadding aria-label="Signed-in devices">
        {devices?.map(({ id, userAgent, lastUsedAt, current }) => (
          <ListItem key={id} disablePadding sx={{ gap: 1 }}>
            <ListItemText
              primary={deviceName(userAgent)}
              secondary={`Last active ${formatMoment(lastUsedAt)}`}
            />
            {current ? (
              <StatusChip label="This device" tone="success" />
            ) : (
              <Button
                size="small"
                aria-label={`Sign out ${deviceName(userAgent)}`}
                loading={signingOut.isLoading && signingOut.originalArgs === id}
                onClick={() => void signOut(id)}
              >
                Sign out
              </Button>
            )}
          </ListItem>
        ))}
      </List>
    </>
  );
}

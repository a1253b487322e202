// Renews an expired sign-in without leaving the page. It is part of the shell's own chunk, since
// it is needed just when the network has been unreliable.
import {
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { request } from '@/api/http';
import { useClient } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';

export default function SignInAgainDialog({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}) {
  const client = useClient();
  const [password, setPassword] = useState('');
  const [remember, setRemember] = useState(false);
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function signIn(event: SyntheticEvent) {
    event.preventDefault();
    setIsSending(true);
    try {
      client.signIn(await request('/api/auth/login', { body: { email, password, remember } }));
      onClose();
    } catch (error) {
      setFailure(errorMessage(error));
      setIsSending(false);
    }
  }

  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <form onSubmit={(event) => void signIn(event)}>
        <DialogTitle>Sign in again</DialogTitle>
        <DialogContent dividers>
          <Stack spacing={2}>
            <Typography color="textSecondary">{email}</Typography>
            <TextField
              autoFocus
              label="Password"
              type="password"
              autoComplete="current-password"
              value={password}
              onChange={(event) => setPassword(event.target.value)}
              error={failure !== null}
              helperText={failure}
            />
            <FormControlLabel
              label="Remember me"
              control={<Checkbox checked={remember} onChange={(_, isOn) => setRemember(isOn)} />}
            />
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained" loading={isSending} disabled={!password}>
            Sign in
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

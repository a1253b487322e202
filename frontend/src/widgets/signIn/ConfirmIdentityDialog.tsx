// Asks who the user is, in any of the ways that her account has. Screens open it by `useConfirmed`.
import { Button, Divider, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { z } from 'zod';
import { providerAddress, providerName } from '@/api/singleSignOn';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { ViewDialog } from '@/ui/ViewDialog';
import { noteLeavingToConfirm } from './useProviderReturn';

const TITLE = 'Confirm that it is you';

const WAYS = {
  currentPassword: {
    schema: z.object({ secret: z.string().min(1, 'Password is required') }),
    input: { label: 'Password', type: 'password', autoComplete: 'current-password' },
    offer: 'Use my password instead',
  },
  code: {
    schema: z.object({ secret: z.string().trim().min(1, 'Code is required') }),
    input: {
      label: 'Code',
      autoComplete: 'one-time-code',
      helperText: 'The code in your authenticator app, or a recovery code.',
    },
    offer: 'Use a code instead',
  },
} as const;

type Way = keyof typeof WAYS;

function typedWays({ hasPassword, secondFactor }: Schemas['SignInMethods']): Way[] {
  const ways: Way[] = [];
  if (hasPassword) ways.push('currentPassword');
  if (secondFactor) ways.push('code');
  return ways;
}

interface ConfirmIdentityDialogProps {
  methods: Schemas['SignInMethods'];
  onAnswer: (isConfirmed: boolean) => void;
}

export function ConfirmIdentityDialog({ methods, onAnswer }: ConfirmIdentityDialogProps) {
  const client = useClient();
  const ways = typedWays(methods);
  const [way, setWay] = useState(ways[0]);
  const otherWay = ways.find((each) => each !== way);
  const provider = methods.linkedEmail === null ? null : providerName();
  const cancel = () => onAnswer(false);

  if (!way) {
    return (
      <ViewDialog title={TITLE} maxWidth="xs" closeLabel="Cancel" onClose={cancel}>
        {provider ? (
          <Stack spacing={2}>
            <Typography sx={{ overflowWrap: 'anywhere' }}>
              Sign in again as {methods.linkedEmail}. You come straight back here.
            </Typography>
            <ProviderButton name={provider} variant="contained" />
          </Stack>
        ) : (
          <Typography>
            Your account has no password, and no school account that works here. Ask an
            administrator for a link that sets a password.
          </Typography>
        )}
      </ViewDialog>
    );
  }

  async function confirm({ secret }: { secret: string }) {
    const body = way === 'code' ? { code: secret } : { currentPassword: secret };
    await client.request('POST /api/auth/confirm', { body });
    onAnswer(true);
    return false;
  }

  return (
    <FormDialog
      key={way}
      title={TITLE}
      submitLabel="Confirm"
      maxWidth="xs"
      schema={WAYS[way].schema}
      defaultValues={{ secret: '' }}
      fieldOf={() => 'secret'}
      onSubmit={confirm}
      onClose={cancel}
    >
      <Typography>This keeps out anyone who finds you signed in. It lasts 10 minutes.</Typography>
      <TextInput name="secret" {...WAYS[way].input} />
      {(otherWay ?? provider) && <Divider>or</Divider>}
      {otherWay && (
        <Button variant="outlined" onClick={() => setWay(otherWay)}>
          {WAYS[otherWay].offer}
        </Button>
      )}
      {provider && <ProviderButton name={provider} variant="outlined" />}
    </FormDialog>
  );
}

function ProviderButton({ name, variant }: { name: string; variant: 'contained' | 'outlined' }) {
  const { pathname, search, hash } = useLocation();

  function leave() {
    noteLeavingToConfirm();
    location.assign(providerAddress({ intent: 'confirm', next: pathname + search + hash }));
  }

  return (
    <Button variant={variant} onClick={leave}>
      Sign in with {name}
    </Button>
  );
}

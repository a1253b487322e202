// Asks who the user is, in any of the ways that her account has. Screens open it by `useConfirmed`.
import { Button, Divider, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { z } from 'zod';
import { providerAddress, providerName } from '@/api/singleSignOn';
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { ViewDialog } from '@/ui/ViewDialog';
import { signInWithProvider } from './providerWords';
import { noteLeavingToConfirm } from './useProviderReturn';

const TITLE = msg('Confirm that it is you');

const WAYS = {
  currentPassword: {
    schema: z.object({ secret: z.string().min(1, 'Password is required') }),
    label: msg('Password'),
    input: { type: 'password', autoComplete: 'current-password' },
    offer: msg('Use my password instead'),
  },
  code: {
    schema: z.object({ secret: z.string().trim().min(1, 'Code is required') }),
    label: msg('Code'),
    input: { autoComplete: 'one-time-code' },
    offer: msg('Use a code instead'),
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
      <ViewDialog title={t(TITLE)} maxWidth="xs" closeLabel={t('Cancel')} onClose={cancel}>
        {provider ? (
          <Stack spacing={2}>
            <Typography sx={{ overflowWrap: 'anywhere' }}>
              {t('Sign in again as {email}. You come straight back here.', {
                email: methods.linkedEmail ?? '',
              })}
            </Typography>
            <ProviderButton variant="contained" />
          </Stack>
        ) : (
          <Typography>
            {t(
              'Your account has no password, and no school account that works here. Ask an administrator for a link that sets a password.',
            )}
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
      title={t(TITLE)}
      submitLabel={t('Confirm')}
      maxWidth="xs"
      schema={WAYS[way].schema}
      defaultValues={{ secret: '' }}
      fieldOf={() => 'secret'}
      onSubmit={confirm}
      onClose={cancel}
    >
      <Typography>
        {t('This keeps out anyone who finds you signed in. It lasts 10 minutes.')}
      </Typography>
      <TextInput
        name="secret"
        {...WAYS[way].input}
        label={t(WAYS[way].label)}
        helperText={
          way === 'code' ? t('The code in your authenticator app, or a recovery code.') : undefined
        }
      />
      {(otherWay ?? provider) && <Divider>{t('or')}</Divider>}
      {otherWay && (
        <Button variant="outlined" onClick={() => setWay(otherWay)}>
          {t(WAYS[otherWay].offer)}
        </Button>
      )}
      {provider && <ProviderButton variant="outlined" />}
    </FormDialog>
  );
}

function ProviderButton({ variant }: { variant: 'contained' | 'outlined' }) {
  const { pathname, search, hash } = useLocation();

  function leave() {
    noteLeavingToConfirm();
    location.assign(providerAddress({ intent: 'confirm', next: pathname + search + hash }));
  }

  return (
    <Button variant={variant} onClick={leave}>
      {signInWithProvider()}
    </Button>
  );
}

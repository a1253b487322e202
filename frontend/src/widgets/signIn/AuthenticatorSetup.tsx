// Puts an account into an authenticator app, and takes the app's first code.
import { Box, Button, Stack, TextField, Typography } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { useRef, useState, type SyntheticEvent } from 'react';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { CopyableText } from '@/ui/CopyableText';
import { errorMessage } from '@/ui/forms/errorMessage';

interface AuthenticatorSetupProps {
  offer: Pick<Schemas['SecondFactorOffer'], 'url' | 'secret'>;
  submitLabel?: string;
  /** What this throws is shown beside the field. */
  onCode: (code: string) => Promise<unknown>;
}

/** A phone cannot scan its own screen. */
const ON_PHONES = { display: { md: 'none' }, '@media (pointer: coarse)': { display: 'flex' } };
/** Smaller on a phone, where the code's field and its button must fit under it. */
const QR_CODE = { '& svg': { display: 'block', width: { xs: 144, sm: 200 }, height: 'auto' } };

/** The margin is the height of the field's label. */
const BESIDE_FIELD = { flexShrink: 0, maxWidth: '60%', mt: 3 };

export function AuthenticatorSetup({ offer, submitLabel, onCode }: AuthenticatorSetupProps) {
  return (
    <Stack useFlexGap spacing={2}>
      <Typography>
        {t(
          '1. Add this account to an authenticator app, such as Google Authenticator or Microsoft Authenticator. Scan the QR code, or type the key.',
        )}
      </Typography>
      <Button variant="outlined" href={offer.url} sx={ON_PHONES}>
        {t('Open in the app on this device')}
      </Button>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 2 }}>
        {/* Black on a white margin in either theme, since some scanners read nothing else. */}
        <Box sx={QR_CODE}>
          <QRCodeSVG value={offer.url} marginSize={4} title={t('QR code for the app')} />
        </Box>
        <Box sx={{ flex: '1 1 140px', alignSelf: 'center' }}>
          <CopyableText what={t('key')} text={offer.secret}>
            {offer.secret.match(/.{1,4}/g)?.map((group, index) => (
              <Box
                key={index}
                component="span"
                sx={{ display: 'inline-block', minWidth: '25%', pr: 1 }}
              >
                {group}
              </Box>
            ))}
          </CopyableText>
        </Box>
      </Box>
      <Typography>{t('2. Enter the six digits that the app shows.')}</Typography>
      <FirstCode submitLabel={submitLabel} onCode={onCode} />
    </Stack>
  );
}

function FirstCode({ submitLabel = t('Turn On'), onCode }: Omit<AuthenticatorSetupProps, 'offer'>) {
  const input = useRef<HTMLInputElement>(null);
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [isSending, setIsSending] = useState(false);

  function refuse(error: unknown) {
    setProblem(errorMessage(error));
    input.current?.focus();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (isSending) return;
    const digits = code.replace(/\s/g, '');
    if (!/^\d{6}$/.test(digits)) {
      refuse(t('The code has six digits.'));
      return;
    }
    setProblem(null);
    setIsSending(true);
    void onCode(digits)
      .catch(refuse)
      .finally(() => setIsSending(false));
  }

  return (
    <Box
      component="form"
      noValidate
      sx={{ display: 'flex', alignItems: 'start', gap: 1 }}
      onSubmit={submit}
    >
      <TextField
        fullWidth
        label={t('Code')}
        autoComplete="one-time-code"
        value={code}
        inputRef={input}
        error={problem !== null}
        helperText={problem}
        slotProps={{
          htmlInput: { inputMode: 'numeric', dir: 'ltr' },
          formHelperText: { role: 'alert' },
        }}
        onChange={(event) => setCode(event.target.value)}
      />
      <Button type="submit" variant="contained" loading={isSending} sx={BESIDE_FIELD}>
        {submitLabel}
      </Button>
    </Box>
  );
}

// New recovery codes, with the ways to keep them. The server cannot show them again.
import { Box, Button, Stack, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import { downloadFile } from '@/lib/download';
import { msg, t } from '@/lib/words';
import { CopyableText } from '@/ui/CopyableText';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { usePrint } from '@/ui/print/usePrint';

const TITLE = msg('Teacher Toolkit recovery codes');
const USE = msg('If you lose your phone, sign in with one of these codes. Each works once.');

interface RecoveryCodesProps {
  codes: string[];
  /** Says on the file and the printout whose they are. */
  email?: string;
}

export function RecoveryCodes({ codes, email }: RecoveryCodesProps) {
  const print = usePrint();
  const start = useRef<HTMLElement>(null);
  useEffect(() => start.current?.focus(), []);
  const text = codes.join('\n');
  const account = email ? t('{email} at {site}', { email, site: location.host }) : location.host;

  function download() {
    const file = new Blob([`${t(TITLE)}\n${account}\n\n${t(USE)}\n\n${text}\n`], {
      type: 'text/plain;charset=utf-8',
    });
    downloadFile('recovery_codes', file, 'txt');
  }

  const sheet = (
    <PrintDocument title={t(TITLE)} subtitle={account}>
      <Typography>{t(USE)}</Typography>
      <Box component="pre" dir="ltr" translate="no" sx={{ fontSize: '14pt', lineHeight: 2 }}>
        {text}
      </Box>
    </PrintDocument>
  );
  const actions = (
    <>
      <Button variant="outlined" onClick={download}>
        {t('Download')}
      </Button>
      <Button variant="outlined" onClick={() => print(sheet)}>
        {t('Print')}
      </Button>
    </>
  );

  return (
    <Stack spacing={2}>
      <Typography ref={start} tabIndex={-1} sx={{ outline: 0 }}>
        {t(USE)} {t('Keep them somewhere safe, away from your phone.')}{' '}
        <strong>{t('They are shown only now.')}</strong>
      </Typography>
      <CopyableText what={t('codes')} text={text} actions={actions}>
        <Box sx={{ columns: '20ch 2', lineHeight: 1.8, textAlign: 'center' }}>{text}</Box>
      </CopyableText>
    </Stack>
  );
}

// Shows both values of each field that she changed and that was also changed elsewhere.
import { Alert, AlertTitle, Box, Button, Typography, type SxProps } from '@mui/material';
import { nameInWords, valueInWords } from '@/lib/values';
import { t } from '@/lib/words';
import type { Clash, Side } from './merge';
import type { FieldClash } from './useDraftForm';

interface ClashNoticeProps {
  clashes: FieldClash[];
  /** Whether the user has chosen to keep one of her own values, and has not saved since. */
  keepsHers: boolean;
  choose: (clash: FieldClash, side: Side) => void;
  sx?: SxProps;
}

export function ClashNotice({ clashes, keepsHers, choose, sx }: ClashNoticeProps) {
  if (clashes.length === 0) {
    return (
      keepsHers && (
        <Alert severity="info" role="status" sx={sx}>
          {t('Save again to store your choice.')}
        </Alert>
      )
    );
  }

  function answer(button: HTMLElement, clash: FieldClash, side: Side) {
    // Move the focus to Save. The clicked button is about to be removed, and the focus would be
    // lost.
    button.closest('form')?.querySelector<HTMLElement>('[type="submit"]')?.focus();
    choose(clash, side);
  }

  return (
    <Alert
      severity="warning"
      sx={sx}
      slotProps={{ message: { tabIndex: 0, sx: { flex: 1, maxHeight: '35vh' } } }}
    >
      <AlertTitle>{t('Not saved yet: this was also changed elsewhere')}</AlertTitle>
      {clashes.map((clash) => (
        <Box key={clash.name} role="group" aria-label={nameInWords(clash.name)} sx={{ mt: 1 }}>
          {clash.parts.map((part, place) => (
            <BothValues key={place} clash={part} />
          ))}
          <Button size="small" onClick={(event) => answer(event.currentTarget, clash, 'mine')}>
            {t('Keep mine')}
          </Button>
          <Button size="small" onClick={(event) => answer(event.currentTarget, clash, 'theirs')}>
            {t('Use the saved one')}
          </Button>
        </Box>
      ))}
    </Alert>
  );
}

function BothValues({ clash: { path, mine, theirs } }: { clash: Clash }) {
  // Read the field's label and its options' names from the DOM, since only the input has them.
  const input = [...document.getElementsByName(path)].at(-1) as HTMLInputElement | undefined;
  const fromPath = path.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) + 1 : part));
  const label = input?.labels?.[0]?.textContent ?? nameInWords(fromPath.join(' '));
  const options = [...(input?.querySelectorAll('option') ?? [])];

  function inWords(value: unknown): string {
    if (value === undefined) return t('removed');
    return options.find((option) => option.value === value)?.text ?? valueInWords(value);
  }

  return (
    <Typography variant="body2" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      <strong>{label}</strong>
      {`\n${t('Saved now: {value}', { value: inWords(theirs) })}`}
      {`\n${t('Yours: {value}', { value: inWords(mine) })}`}
    </Typography>
  );
}

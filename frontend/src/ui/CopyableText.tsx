// A key, a code or a command, with a button that copies it.
import { Box, Button, Stack } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '@/lib/words';

interface CopyableTextProps {
  /** As in 'key'. It names the text, and follows 'Copy' on the button. */
  what: string;
  text: string;
  /** The text as it is laid out, if not plainly. */
  children?: ReactNode;
  /** Buttons that follow Copy. */
  actions?: ReactNode;
}

const TEXT = {
  p: 1.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'action.hover',
  fontFamily: 'monospace',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
};

export function CopyableText({ what, text, children = text, actions }: CopyableTextProps) {
  const shown = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<string | null>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t('Copied'));
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain http has no other way.
      setOutcome(document.execCommand('copy') ? t('Copied') : t('Selected: press Ctrl+C'));
    }
  }

  return (
    <Stack spacing={1}>
      <Box ref={shown} role="group" aria-label={what} translate="no" dir="ltr" sx={TEXT}>
        {children}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="outlined"
          aria-live="polite"
          onClick={() => void copy()}
          onBlur={() => setOutcome(null)}
        >
          {outcome ?? t('Copy {what}', { what })}
        </Button>
        {actions}
      </Box>
    </Stack>
  );
}

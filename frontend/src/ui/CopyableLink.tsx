// An address to pass on, with a button that copies it.
import { Button, TextField } from '@mui/material';
import { useRef, useState } from 'react';

/** The server gives a bare path while the school has no public address. */
export function fullUrl(url: string): string {
  return new URL(url, location.origin).href;
}

interface CopyableLinkProps {
  url: string;
  helperText: string;
  label?: string;
  copyLabel?: string;
}

export function CopyableLink(props: CopyableLinkProps) {
  const { url, helperText, label = 'Link', copyLabel = 'Copy link' } = props;
  const input = useRef<HTMLInputElement>(null);
  const [buttonText, setButtonText] = useState(copyLabel);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(fullUrl(url));
      setButtonText('Copied');
    } catch {
      // Over plain http there is no clipboard to write to.
      setButtonText('Selected: press Ctrl+C');
    }
  }

  return (
    <>
      <TextField
        label={label}
        value={fullUrl(url)}
        inputRef={input}
        helperText={helperText}
        slotProps={{ htmlInput: { readOnly: true } }}
      />
      <Button variant="outlined" sx={{ alignSelf: 'start' }} onClick={() => void copy()}>
        {buttonText}
      </Button>
    </>
  );
}

// An address to pass on, with a button that copies it.
import { Button, TextField } from '@mui/material';
import { useRef, useState } from 'react';

/** The server gives a bare path while the school has no public address. */
export function fullUrl(url: string): string {
  return new URL(url, location.origin).href;
}

export function CopyableLink({ url, helperText }: { url: string; helperText: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState('Copy link');

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(fullUrl(url));
      setLabel('Copied');
    } catch {
      // Over plain http there is no clipboard to write to.
      setLabel('Selected: press Ctrl+C');
    }
  }

  return (
    <>
      <TextField
        label="Link"
        value={fullUrl(url)}
        inputRef={input}
        helperText={helperText}
        slotProps={{ htmlInput: { readOnly: true } }}
      />
      <Button variant="outlined" sx={{ alignSelf: 'start' }} onClick={() => void copy()}>
        {label}
      </Button>
    </>
  );
}

// The button with which a file is chosen in place of pasted text.
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import { useRef } from 'react';

interface ChooseFileButtonProps {
  /** Names the file's input. */
  label: string;
  hasFile: boolean;
  onChoose: (file: File) => void;
}

export function ChooseFileButton({ label, hasFile, onChoose }: ChooseFileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<UploadFileOutlined />}
        onClick={() => input.current?.click()}
      >
        {hasFile ? 'Choose Another File' : 'Or Choose a File'}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // Lets the same file be chosen again after it has been mended.
          target.value = '';
        }}
      />
    </>
  );
}

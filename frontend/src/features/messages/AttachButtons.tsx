// The buttons that add a photo or a PDF to a message, with the limit beside them.
import AttachFileOutlined from '@mui/icons-material/AttachFileOutlined';
import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import { Box, IconButton, Tooltip, useMediaQuery } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { ACCEPTED, MAX_FILES, MAX_MEGABYTES } from './messageFiles';

interface AttachProps {
  disabled: boolean;
  onChoose: (files: File[]) => void;
}

export function AttachButtons(props: AttachProps) {
  const isHandheld = useMediaQuery('(pointer: coarse)');
  const limit = { max: MAX_FILES, megabytes: MAX_MEGABYTES };
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, mt: 0.5 }}>
      <Chooser {...props} label={t('Attach a photo or PDF')}>
        <AttachFileOutlined fontSize="small" />
      </Chooser>
      {isHandheld && (
        <Chooser {...props} label={t('Take a photo')} usesCamera>
          <PhotoCameraOutlined fontSize="small" />
        </Chooser>
      )}
      <Caption>{t('Up to {max} photos or PDFs, {megabytes} MB each', limit)}</Caption>
    </Box>
  );
}

interface ChooserProps extends AttachProps {
  label: string;
  usesCamera?: boolean;
  children: ReactNode;
}

function Chooser({ label, usesCamera, disabled, onChoose, children }: ChooserProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Tooltip describeChild title={label}>
        <span>
          <IconButton aria-label={label} disabled={disabled} onClick={() => input.current?.click()}>
            {children}
          </IconButton>
        </span>
      </Tooltip>
      <input
        ref={input}
        hidden
        type="file"
        multiple={!usesCamera}
        accept={usesCamera ? 'image/*' : ACCEPTED}
        capture={usesCamera ? 'environment' : undefined}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

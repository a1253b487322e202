// One standard in the picker, with its checkbox.
import { Checkbox, FormControlLabel } from '@mui/material';
import type { Standard } from '@/domain/standards/tags';
import { StandardText } from '../StandardText';
import type { Picked } from './usePicked';

interface PickBoxProps {
  standard: Standard;
  note?: string;
  picked: Picked;
}

export function PickBox({ standard, note, picked }: PickBoxProps) {
  const isTaken = picked.isTaken(standard.standardId);
  return (
    <FormControlLabel
      label={<StandardText standard={standard} note={isTaken ? 'Already added' : note} />}
      disabled={isTaken}
      checked={picked.has(standard.standardId)}
      onChange={(_, isPicked) => picked.set([standard], isPicked)}
      control={<Checkbox size="small" />}
      sx={{ display: 'flex', flex: 1, minWidth: 0, ml: -1, mr: 0, py: 0.25 }}
    />
  );
}

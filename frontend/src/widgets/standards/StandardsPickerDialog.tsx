// Chooses any number of standards. Mount it only while it is open. It closes itself after `onPick`.
import { Button, Checkbox, FormControlLabel, Stack } from '@mui/material';
import { useState } from 'react';
import type { Standard } from '@/domain/standards/tags';
import { SearchField } from '@/ui/SearchField';
import { ViewDialog } from '@/ui/ViewDialog';
import { StandardText } from './StandardText';
import { useChoices } from './useChoices';

interface StandardsPickerDialogProps {
  /** Its standards are offered first. Without it, those of all her classes are. */
  classId?: string;
  onPick: (standards: Standard[]) => void;
  onClose: () => void;
}

export function StandardsPickerDialog({ classId, onPick, onClose }: StandardsPickerDialogProps) {
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<Standard[]>([]);
  const { choices } = useChoices(classId, typed);

  function choose(standard: Standard, isChosen: boolean) {
    const others = chosen.filter(({ standardId }) => standardId !== standard.standardId);
    setChosen(isChosen ? [...others, standard] : others);
  }

  function finish() {
    onPick(chosen);
    onClose();
  }

  const add = (
    <Button variant="contained" disabled={chosen.length === 0} onClick={finish}>
      Add
    </Button>
  );
  return (
    <ViewDialog title="Choose Standards" closeLabel="Cancel" actions={add} onClose={onClose}>
      <Stack>
        <SearchField label="Search standards" value={typed} onChange={setTyped} />
        {choices.map(({ standard, group }) => (
          <FormControlLabel
            key={standard.standardId}
            label={<StandardText standard={standard} note={group} />}
            checked={chosen.some(({ standardId }) => standardId === standard.standardId)}
            onChange={(_, isChosen) => choose(standard, isChosen)}
            control={<Checkbox />}
          />
        ))}
      </Stack>
    </ViewDialog>
  );
}

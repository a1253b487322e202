// Opens the seating needs. They are private, so no address opens them, and Hide names closes them.
import { Button } from '@mui/material';
import { useState } from 'react';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { useNotify } from '@/ui/feedback/useNotify';
import { NeedsDialog } from './NeedsDialog';

const WHY_NOT = 'Seating needs are private. Turn off Hide names to open them.';

export function NeedsButton({ classId }: { classId: string }) {
  const [isProjected] = useNamesHidden();
  const notify = useNotify();
  const [isOpen, setOpen] = useState(false);
  if (isProjected && isOpen) setOpen(false);

  function open() {
    if (isProjected) notify({ message: WHY_NOT, severity: 'info' });
    else setOpen(true);
  }

  return (
    <>
      <Button variant="outlined" onClick={open}>
        Seating Needs
      </Button>
      {isOpen && <NeedsDialog classId={classId} onClose={() => setOpen(false)} />}
    </>
  );
}

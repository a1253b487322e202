// Shows a secret that cannot be read again. Only its button closes it, and the browser asks before
// a reload.
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useIsPhone } from '@/ui/useIsPhone';

interface ShownOnceDialogProps {
  title: string;
  closeLabel: string;
  onClose: () => void;
  children: ReactNode;
}

export function ShownOnceDialog({ title, closeLabel, onClose, children }: ShownOnceDialogProps) {
  const phone = useIsPhone();

  useEffect(() => {
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  return (
    <Dialog open fullWidth maxWidth="sm" fullScreen={phone}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent dividers>{children}</DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {closeLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

// A dialog that shows something, as opposed to a form. Mount it only while it is open.
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useIsPhone } from './useIsPhone';

interface ViewDialogProps {
  title: string;
  maxWidth?: 'xs' | 'sm' | 'md';
  closeLabel?: string;
  /** Buttons that follow Close. */
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function ViewDialog(props: ViewDialogProps) {
  const { title, maxWidth = 'sm', closeLabel = 'Close', actions, onClose, children } = props;
  const phone = useIsPhone();
  return (
    <Dialog open fullWidth maxWidth={maxWidth} fullScreen={phone} onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      {/* Focusable, so that it can be scrolled by keyboard. */}
      <DialogContent dividers tabIndex={0}>
        {children}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {closeLabel}
        </Button>
        {actions}
      </DialogActions>
    </Dialog>
  );
}

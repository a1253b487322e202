// A dialog that shows something, as opposed to a form. Mount it only while it is open.
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { t } from '@/lib/words';
import { useIsPhone } from './useIsPhone';

interface ViewDialogProps {
  title: string;
  maxWidth?: 'xs' | 'sm' | 'md';
  closeLabel?: string;
  /** Buttons that follow Close. */
  actions?: ReactNode;
  /** For what is shown only once, which a stray click beside the dialog must not take away. */
  ignoresBackdrop?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function ViewDialog(props: ViewDialogProps) {
  const { title, maxWidth = 'sm', closeLabel = t('Close'), actions, onClose, children } = props;
  const phone = useIsPhone();

  function dismiss(_: unknown, reason: string) {
    if (!props.ignoresBackdrop || reason !== 'backdropClick') onClose();
  }

  return (
    <Dialog open fullWidth maxWidth={maxWidth} fullScreen={phone} onClose={dismiss}>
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

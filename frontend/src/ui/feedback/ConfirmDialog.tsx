// The dialog behind useConfirm.
import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useId } from 'react';
import { t } from '@/lib/words';
import type { Question } from './useConfirm';

const LIST = { m: 0, p: 0, listStyle: 'none', typography: 'body2' };

interface ConfirmDialogProps {
  question: Question;
  onAnswer: (confirmed: boolean) => void;
}

export default function ConfirmDialog({ question, onAnswer }: ConfirmDialogProps) {
  const messageId = useId();
  const {
    message,
    lists = [],
    destructive = false,
    title = t('Please confirm'),
    confirmLabel = destructive ? t('Delete') : t('Confirm'),
    cancelLabel = t('Cancel'),
  } = question;
  return (
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      aria-describedby={messageId}
      onClose={() => onAnswer(false)}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent
        id={messageId}
        dividers={lists.length > 0}
        // A long list scrolls, which a keyboard can do only from inside it.
        tabIndex={lists.length > 0 ? 0 : undefined}
        sx={{ pb: 1, overflowWrap: 'anywhere' }}
      >
        <DialogContentText sx={{ whiteSpace: 'pre-line' }}>{message}</DialogContentText>
        {lists.map(({ heading, lines }, place) => (
          <Box key={place} sx={{ my: 1.5 }}>
            <Typography variant="subtitle2" component="h3">
              {heading}
            </Typography>
            <Box component="ul" aria-label={heading} sx={LIST}>
              {lines.map((line, row) => (
                <li key={row}>{line}</li>
              ))}
            </Box>
          </Box>
        ))}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" autoFocus={destructive} onClick={() => onAnswer(false)}>
          {cancelLabel}
        </Button>
        <Button
          variant="contained"
          color={destructive ? 'error' : 'primary'}
          autoFocus={!destructive}
          onClick={() => onAnswer(true)}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

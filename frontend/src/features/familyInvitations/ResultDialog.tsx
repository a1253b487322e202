// Invitations that were just made. Their codes cannot be read again, so only its own button closes it.
import {
  Alert,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import { plural } from '@/lib/text';
import { useUser } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { IssuedLinkNotice } from '@/ui/IssuedLinkNotice';
import { useIsPhone } from '@/ui/useIsPhone';
import { usePrintInLanguages } from '@/widgets/language/usePrintInLanguages';
import { useSchoolName } from '@/widgets/useSchoolName';
import type { Invitation } from './api';
import { FamilySlips } from './FamilySlips';
import { pilesOf, type Pile } from './piles';

const CLOSING = {
  title: 'Are the slips printed?',
  message: 'Once you close this, their codes cannot be shown again.',
  confirmLabel: 'Yes, close',
  cancelLabel: 'Not yet',
};

interface ResultDialogProps {
  invitations: Invitation[];
  /** The grade level to which the list was narrowed, if any. */
  gradeLevel: string;
  onClose: () => void;
}

export function ResultDialog({ invitations, gradeLevel, onClose }: ResultDialogProps) {
  const phone = useIsPhone();
  const print = usePrintInLanguages();
  const attempt = useAttempt();
  const sender = { school: useSchoolName(), inviter: useUser()?.name ?? '' };
  const unmailed = invitations.filter(({ isMailed }) => !isMailed);
  const mailed = invitations.length - unmailed.length;
  const piles = pilesOf(unmailed, gradeLevel);
  const hasSlips = piles.length > 0;
  const only = invitations.length === 1 ? invitations[0] : undefined;

  function printPiles(chosen: Pile[]) {
    print(
      chosen.flatMap(({ slips }) => slips.map(({ adult }) => adult.language)),
      (languageOf) => <FamilySlips piles={chosen} {...sender} languageOf={languageOf} />,
    );
  }

  const close = () => attempt({ question: hasSlips ? CLOSING : undefined, run: onClose });
  return (
    <Dialog open fullWidth maxWidth="sm" fullScreen={phone}>
      <DialogTitle>
        {only ? `Invitation ready for ${only.adult.name}` : 'Invitations ready'}
      </DialogTitle>
      <DialogContent dividers tabIndex={0}>
        <Stack spacing={2}>
          {only && (
            <IssuedLinkNotice link={only.link} mailedTo={only.isMailed ? only.adult.email : null} />
          )}
          {!only && mailed > 0 && <Alert>{plural(mailed, 'email is', 'emails are')} queued.</Alert>}
          {!only && hasSlips && (
            <Alert severity="info">
              Print the slips now, or save them as a PDF. You can print them again until you close
              this.
            </Alert>
          )}
          {piles.length > 1 && (
            <div>
              <Typography variant="subtitle2" component="h3">
                Or print one grade level at a time
              </Typography>
              <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
                {piles.map((pile) => (
                  <Button
                    key={pile.title}
                    size="small"
                    variant="outlined"
                    onClick={() => printPiles([pile])}
                  >
                    {pile.title}: {plural(pile.slips.length, 'slip')}
                  </Button>
                ))}
              </Box>
            </div>
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={close}>
          Close
        </Button>
        {hasSlips && (
          <Button variant="contained" onClick={() => printPiles(piles)}>
            Print {plural(unmailed.length, 'slip')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

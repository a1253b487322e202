// Invitations that were just made. This is the only time that their links can be had.
import { Alert, Button } from '@mui/material';
import { selectClasses, type RosterStudent } from '@/domain/classes/roster';
import type { Class } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useRecords, useUser } from '@/sync/hooks';
import { IssuedLinkNotice } from '@/ui/IssuedLinkNotice';
import { ViewDialog } from '@/ui/ViewDialog';
import { usePrintInLanguages } from '@/widgets/language/usePrintInLanguages';
import { useSchoolName } from '@/widgets/useSchoolName';
import { slipPages, type NamedInvitation } from './slipPages';
import { Slips } from './Slips';

interface IssuedDialogProps {
  issued: NamedInvitation[];
  students: RosterStudent[];
  /** The class on the screen. Its students' slips print under it, whatever else they take. */
  chosen?: Class;
  onClose: () => void;
}

export function IssuedDialog({ issued, students, chosen, onClose }: IssuedDialogProps) {
  const print = usePrintInLanguages();
  const inviter = useUser()?.name ?? '';
  const school = useSchoolName();
  const classes = useRecords(selectClasses);
  const only = issued.length === 1 ? issued[0] : undefined;
  const forWhom = only?.contactName ? ` for ${only.contactName}` : '';
  const areMailed = issued.every(({ mailedTo }) => mailedTo);

  function printSlips() {
    const others = classes.filter(({ id }) => id !== chosen?.id);
    const pages = slipPages(issued, students, chosen ? [chosen, ...others] : classes);
    print(
      issued.map(({ language }) => language),
      (languageOf) => (
        <Slips pages={pages} school={school} inviter={inviter} languageOf={languageOf} />
      ),
    );
  }

  const printButton = !areMailed && (
    <Button variant="contained" onClick={printSlips}>
      Print {plural(issued.length, 'slip')}
    </Button>
  );
  return (
    <ViewDialog
      title={only ? `Invitation ready${forWhom}` : 'Invitations ready'}
      actions={printButton}
      ignoresBackdrop={!areMailed}
      onClose={onClose}
    >
      {only && <IssuedLinkNotice link={only.link} mailedTo={only.mailedTo} />}
      {!only && areMailed && <Alert>{issued.length} emails are queued.</Alert>}
      {!only && !areMailed && (
        <Alert severity="info">
          Print the slips now, or save them as a PDF. Their codes cannot be shown again.
        </Alert>
      )}
    </ViewDialog>
  );
}

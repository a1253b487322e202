// An administrator invites a guardian, who may be one of the student's contacts, and gets the link.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Alert, Button, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import { z } from 'zod';
import { englishNameOf } from '@/lib/language/languages';
import { useUser } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalEmail } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { IssuedLinkNotice } from '@/ui/IssuedLinkNotice';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { ViewDialog } from '@/ui/ViewDialog';
import { usePrintInLanguages, type LanguageOf } from '../language/usePrintInLanguages';
import type { ListedContact } from '../students/ContactList';
import {
  useInviteSchoolGuardianMutation,
  useStudentGuardiansQuery,
  type Issued,
} from './guardiansApi';
import { InvitationSlip } from './InvitationSlip';

const schema = z.object({ email: optionalEmail });

interface InviteGuardianDialogProps {
  student: { id: string; name: string };
  contact?: ListedContact;
  onClose: () => void;
}

export function InviteGuardianDialog(props: InviteGuardianDialogProps) {
  const { student, contact, onClose } = props;
  const canMail = useStudentGuardiansQuery(student.id).currentData?.canMail;
  const [invite] = useInviteSchoolGuardianMutation();
  const [issued, setIssued] = useState<Issued | null>(null);
  const isIssued = useRef(false);
  if (issued) return <IssuedDialog {...props} issued={issued} />;

  async function submit({ email }: z.infer<typeof schema>) {
    const invitee = { studentId: student.id, contactId: contact?.id };
    setIssued(await invite({ ...invitee, email: canMail && email ? email : null }).unwrap());
    isIssued.current = true;
  }

  /** The form closes itself once it is sent, and the link then takes its place. */
  function closeForm() {
    if (!isIssued.current) onClose();
  }

  return (
    <FormDialog
      title={contact ? `Invite ${contact.name}` : 'Invite a guardian'}
      schema={schema}
      defaultValues={{ email: contact?.email ?? '' }}
      draftKey={`school-invitation:${contact?.id ?? student.id}`}
      submitLabel="Make invitation"
      onSubmit={submit}
      onClose={closeForm}
    >
      {contact?.mayPickUp === false && (
        <Alert severity="warning">{contact.name} may not pick up this student.</Alert>
      )}
      {contact?.custodyNote && (
        <Alert severity="warning">Custody note: {contact.custodyNote}</Alert>
      )}
      <Typography variant="body2">
        {contact && 'A contact sees nothing in the app until they use an invitation. '}
        Whoever uses it becomes a confirmed guardian of {student.name}, for all classes.
      </Typography>
      {canMail && (
        <TextInput
          name="email"
          label="Email"
          type="email"
          helperText="Leave it blank to copy or print the link yourself."
        />
      )}
    </FormDialog>
  );
}

function IssuedDialog(props: InviteGuardianDialogProps & { issued: Issued }) {
  const { student, contact, issued, onClose } = props;
  const user = useUser();
  const print = usePrintInLanguages();
  const slip = (languageOf: LanguageOf) => (
    <PrintDocument title="Invitation">
      <InvitationSlip
        language={languageOf(issued.language)}
        handTo={[student.name]}
        origin={user?.school ?? ''}
        childNames={[student.name]}
        contactName={contact?.name}
        inviter={user?.name ?? 'The school'}
        link={issued.link}
      />
    </PrintDocument>
  );
  const printButton = (
    <Button
      variant="contained"
      startIcon={<PrintOutlined />}
      onClick={() => print([issued.language], slip)}
    >
      Print Slip
    </Button>
  );
  return (
    <ViewDialog title="Invitation ready" actions={printButton} ignoresBackdrop onClose={onClose}>
      <IssuedLinkNotice link={issued.link} mailedTo={issued.mailedTo} />
      {issued.language !== 'en' && (
        <Typography variant="body2" sx={{ mt: 1.5 }}>
          The invitation is in {englishNameOf(issued.language)}.
        </Typography>
      )}
    </ViewDialog>
  );
}

// Invites the guardians of one student or of many: by slip, by email or with a link to copy.
import { Typography } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import type { Contact } from '@/domain/records/records';
import { useUser } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { useInviteClassGuardiansMutation } from '@/widgets/guardians/guardiansApi';
import { CoveredDialog } from '@/widgets/projector/Covered';
import type { Family } from './family';
import { InviteFields } from './InviteFields';
import { blankInvite, inviteesOf, inviteOf, inviteSchema, type InviteValues } from './inviteForm';
import type { NamedInvitation } from './slipPages';

interface InviteDialogProps {
  families: Family[];
  /** The contact whose Invite button opened it. */
  contact?: Contact;
  canMail: boolean;
  onIssued: (issued: NamedInvitation[]) => void;
  onClose: () => void;
}

export function InviteDialog(props: InviteDialogProps) {
  const { families, contact, canMail, onIssued, onClose } = props;
  const [invite] = useInviteClassGuardiansMutation();
  const isAdministrator = may(useUser(), 'administer');
  const only = families.length === 1 ? families[0]?.student : undefined;
  const methods = [
    { value: 'slips', label: 'Printed slips with a QR code' },
    ...(canMail ? [{ value: 'email', label: 'Email' }] : []),
    ...(only ? [{ value: 'link', label: 'A link to copy' }] : []),
  ];

  async function submit(values: InviteValues) {
    const invitees = inviteesOf(families, values);
    if (invitees.length === 0) throw new Error(whyNobody(values));
    const issued = await invite(invitees).unwrap();
    // The server answers in the order of the request.
    const contacts = families.flatMap((family) => family.contacts);
    const nameAt = (place: number) =>
      contacts.find(({ id }) => id === invitees[place]?.contactId)?.name;
    onIssued(issued.map((each, place) => ({ ...each, contactName: nameAt(place) })));
  }

  function whyNobody({ method, whom }: InviteValues): string {
    if (method !== 'email') {
      return whom === 'contacts' ? 'Choose at least one contact.' : 'Everyone is already invited.';
    }
    const hasChoices = families.some(({ contacts }) => contacts.some(({ email }) => email));
    return hasChoices ? 'Choose a contact, or enter an address.' : 'Enter at least one address.';
  }

  return (
    <CoveredDialog onClose={onClose}>
      <FormDialog
        title={
          only
            ? `Invite guardians of ${only.label}`
            : `Invite guardians of ${families.length} students`
        }
        schema={inviteSchema}
        defaultValues={contact ? inviteOf(families, contact, canMail) : blankInvite(families)}
        draftKey={`invitations:${contact?.id ?? families[0]?.student.id}:${families.length}`}
        submitLabel="Make invitations"
        onSubmit={submit}
        onClose={onClose}
      >
        <Typography variant="body2" color="textSecondary">
          An invitation works once, for 30 days. Whoever uses it sees the child’s released work in{' '}
          {isAdministrator ? 'every class, because you are an administrator' : 'your classes'}. It
          is in the contact’s language, or else in the student’s home language.
        </Typography>
        <SelectInput
          name="method"
          label="Invite by"
          options={methods}
          helperText={canMail ? undefined : 'Email is not set up here.'}
        />
        <InviteFields families={families} />
      </FormDialog>
    </CoveredDialog>
  );
}

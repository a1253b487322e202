// One student's guardians and invitations, with the ways to reach the family.
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { withRelationship } from '@/domain/contacts/studentContacts';
import type { Contact } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { StatusChip } from '@/ui/StatusChip';
import { StudentLink } from '@/ui/StudentLink';
import { FamilyLine, InvitationLine, LineButton } from '@/widgets/guardians/FamilyLine';
import { useDecide } from '@/widgets/guardians/useDecide';
import {
  cautionAbout,
  isContactInvited,
  otherLanguageOf,
  type Family,
  type Guardian,
} from './family';

const ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '16rem minmax(0, 1fr) auto' },
  alignItems: 'center',
  columnGap: 2,
  px: { xs: 2, md: 2.5 },
  py: 1,
  borderTop: 1,
  borderColor: 'divider',
};

interface FamilyRowProps {
  family: Family;
  isPrivate: boolean;
  onInvite: (contact?: Contact) => void;
}

export function FamilyRow({ family, isPrivate, onInvite }: FamilyRowProps) {
  const { student } = family;
  const language = isPrivate ? undefined : otherLanguageOf(family);
  const link = (label: string, to: string) => (
    <Button size="small" component={Link} to={to} aria-label={`${label}: ${student.label}`}>
      {label}
    </Button>
  );
  return (
    <Box role="group" aria-label={student.label} sx={ROW}>
      <div>
        <Typography variant="subtitle2" component="h3" sx={{ overflowWrap: 'anywhere' }}>
          <StudentLink student={student} />
        </Typography>
        {language && <Caption>{language} at home</Caption>}
      </div>
      <div>
        <People family={family} isPrivate={isPrivate} onInvite={onInvite} />
      </div>
      <Box sx={{ ml: -0.625, '& .MuiButton-root': { minWidth: 0 } }}>
        {!student.sample && (
          <LineButton label="Invite" subject={student.label} onClick={() => onInvite()} />
        )}
        {link('Preview', `/family-preview/${student.id}`)}
        {link('Messages', `/messages?student=${student.id}`)}
      </Box>
    </Box>
  );
}

function People({ family, isPrivate, onInvite }: FamilyRowProps) {
  const { student, guardians, invitations, contacts, barred } = family;
  const uninvited = student.sample ? [] : contacts.filter((it) => !isContactInvited(family, it));
  const contactLines = isPrivate ? 0 : uninvited.length + barred.length;
  if (guardians.length + invitations.length + contactLines === 0) {
    return (
      <Quiet
        text={student.sample ? 'A sample student has no family to invite.' : 'Nobody invited yet'}
      />
    );
  }
  if (isPrivate) {
    return (
      <Quiet text={`${plural(guardians.length, 'guardian')}, ${invitations.length} invited`} />
    );
  }
  return (
    <>
      {guardians.map((guardian) => (
        <GuardianLine key={guardian.userId} guardian={guardian} />
      ))}
      {invitations.map((invitation) => (
        <InvitationLine
          key={invitation.id}
          invitation={invitation}
          contactName={contacts.find(({ id }) => id === invitation.contactId)?.name}
          by="teacher"
        />
      ))}
      {uninvited.map((contact) => (
        <FamilyLine
          key={contact.id}
          title={withRelationship(contact)}
          caption={[contact.email ?? 'No email', otherLanguageOf(family, contact), 'Not invited']
            .filter(Boolean)
            .join(' · ')}
          chip={cautionAbout(contact) && <StatusChip label="Has a restriction" tone="warning" />}
        >
          <LineButton
            label="Invite contact"
            subject={contact.name}
            onClick={() => onInvite(contact)}
          />
        </FamilyLine>
      ))}
      {barred.map((contact) => (
        <FamilyLine
          key={contact.id}
          title={withRelationship(contact)}
          caption="Only an administrator can lift the bar"
          chip={<StatusChip label="Barred" tone="error" />}
        />
      ))}
    </>
  );
}

function Quiet({ text }: { text: string }) {
  return (
    <Typography variant="body2" color="textSecondary">
      {text}
    </Typography>
  );
}

function GuardianLine({ guardian }: { guardian: Guardian }) {
  const { userId: id, studentId, name, email, confirmed, contact } = guardian;
  const isAdministrator = may(useUser(), 'administer');
  const decide = useDecide();
  const by = confirmed ? 'administrator' : 'teacher';
  return (
    <FamilyLine
      title={name}
      caption={contact ? `${email} · Joined as the contact ${withRelationship(contact)}` : email}
      chip={confirmed && <StatusChip label="Confirmed by the school" tone="success" />}
    >
      {(!confirmed || isAdministrator) && (
        <LineButton
          label="Revoke"
          subject={name}
          onClick={() => decide({ act: 'revoke', by, studentId, id }, name)}
        />
      )}
    </FamilyLine>
  );
}

// The fields that say whom to invite, which differ for slips, emails and a link.
import { Alert, Box, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { isParentOrGuardian } from '@/domain/contacts/relationships';
import { withRelationship } from '@/domain/contacts/studentContacts';
import type { Contact } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import {
  cautionAbout,
  isContactInvited,
  isUninvited,
  otherLanguageOf,
  type Family,
} from './family';
import type { InviteValues } from './inviteForm';

interface FieldsProps {
  families: Family[];
}

export function InviteFields({ families }: FieldsProps) {
  const method = useWatch<InviteValues, 'method'>({ name: 'method' });
  if (method === 'link') return <LinkFields families={families} />;
  if (method === 'email') return <EmailFields families={families} />;
  return <SlipFields families={families} />;
}

/** For a slip or a link that names nobody, which a bar cannot stop. */
function Cautions({ families }: FieldsProps) {
  const lines = families.flatMap(({ student, cautions }) =>
    cautions.map((caution) => `${student.label}: ${caution}`),
  );
  if (lines.length === 0) return null;
  return (
    <Alert severity="warning" role="note">
      Whoever holds an unnamed slip or link can use it, even someone who is barred. For these
      students, hand it to the right person yourself.
      <Box component="ul" sx={{ m: 0, mt: 0.5, pl: 2.5, overflowWrap: 'anywhere' }}>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </Box>
    </Alert>
  );
}

function LinkFields({ families }: FieldsProps) {
  const linkFor = useWatch<InviteValues, 'linkFor'>({ name: 'linkFor' });
  const contacts = families.flatMap((family) => family.contacts);
  if (contacts.length === 0) return <Cautions families={families} />;
  const chosen = contacts.find(({ id }) => id === linkFor);
  const options = contacts.map((each) => ({ value: each.id, label: withRelationship(each) }));
  return (
    <>
      <SelectInput
        name="linkFor"
        label="For"
        emptyLabel="Any parent or guardian"
        options={options}
        helperText={chosen && cautionAbout(chosen)}
      />
      {!chosen && <Cautions families={families} />}
    </>
  );
}

function SlipFields({ families }: FieldsProps) {
  const whom = useWatch<InviteValues, 'whom'>({ name: 'whom' });
  const uninvited = plural(families.filter(isUninvited).length, 'student');
  const groups =
    families.length > 1
      ? [
          { value: 'uninvited', label: `${uninvited} with nobody invited yet` },
          { value: 'everyone', label: `All ${families.length} students` },
        ]
      : [{ value: 'everyone', label: 'Any parent or guardian' }];
  if (whom === 'contacts' || families.some(({ contacts }) => contacts.length > 0)) {
    groups.push({ value: 'contacts', label: 'Contacts, by name' });
  }
  return (
    <>
      {groups.length > 1 && <SelectInput name="whom" label="For" options={groups} />}
      {whom === 'contacts' ? (
        <ContactChoices families={families} />
      ) : (
        <>
          <SelectInput
            name="slips"
            label="Slips for each student"
            options={['1', '2', '3', '4']}
            helperText="Each guardian needs a slip of their own."
          />
          <Cautions families={whom === 'uninvited' ? families.filter(isUninvited) : families} />
        </>
      )}
    </>
  );
}

function EmailFields({ families }: FieldsProps) {
  const hasContacts = families.some(({ contacts }) => contacts.some(({ email }) => email));
  return (
    <>
      <ContactChoices families={families} byEmail />
      <Typography variant="body2">
        Enter {hasContacts ? 'any other' : 'the'} guardians’ addresses, with commas between them.
        Each gets a link of their own.
      </Typography>
      {families.map(({ student }) => (
        <TextInput
          key={student.id}
          name={`emails.${student.id}`}
          label={`Guardians of ${student.label}`}
        />
      ))}
    </>
  );
}

function ContactChoices({ families, byEmail }: FieldsProps & { byEmail?: boolean }) {
  function labelOf(family: Family, contact: Contact): string {
    const whose = families.length > 1 ? `${family.student.label}: ` : '';
    const parts = [
      whose + withRelationship(contact),
      byEmail && contact.email,
      otherLanguageOf(family, contact),
      isContactInvited(family, contact) && 'Already invited',
      cautionAbout(contact),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  const offered = families.flatMap((family) =>
    family.contacts
      .filter(({ email }) => !byEmail || email)
      .map((contact) => ({ family, contact })),
  );
  if (offered.length === 0) return null;
  const parents = offered.filter(
    ({ family, contact }) =>
      isParentOrGuardian(contact.relationship) &&
      !cautionAbout(contact) &&
      !isContactInvited(family, contact),
  );
  const everyParent = {
    label: 'Every parent or guardian who is not invited yet and has no restriction',
    values: parents.map(({ contact }) => contact.id),
  };
  return (
    <ChoicesInput
      stacked
      name="contactIds"
      label="Contacts to invite"
      groups={families.length > 1 ? [everyParent] : []}
      options={offered.map(({ family, contact }) => ({
        value: contact.id,
        label: labelOf(family, contact),
      }))}
      helperText="Whoever uses a contact’s invitation also sees that contact’s own details."
    />
  );
}

// Adds or edits one of a student's contacts. Whoever opens it does the saving.
import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { siblingsSharing, type KnownPerson } from '@/domain/contacts/people';
import type { Fields } from '@/domain/records/records';
import { inWords } from '@/lib/list';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { RowsInput } from '@/ui/forms/RowsInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import {
  blankPhone,
  contactForm,
  contactSchema,
  type ContactForm,
  type ContactValues,
} from './contactForm';
import { LanguageInput } from './LanguageInput';
import { ChosenPerson, PersonOffers } from './PersonOffers';

const MOST_PHONES = 10;
const PICK_UP = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

interface ContactDialogProps {
  studentId: string;
  /** The contact as it is now. Leave it out to add one. */
  contact?: Fields<'contact'> & { id: string };
  /**
   * People who are contacts already, as from `knownPeople`. Adding offers those who match the typed
   * name, and editing names the siblings whom a change reaches.
   */
  people?: readonly KnownPerson[];
  /** Is told the name as it is typed, for a caller that has to fetch `people`. */
  onSearch?: (text: string) => void;
  /** As `FormDialog`'s, for a contact that is not synced. */
  readLatest?: () => Promise<ContactForm>;
  /** As `FormDialog`'s. */
  onSubmit: (values: ContactValues, changed: Partial<ContactValues>) => unknown;
  onClose: () => void;
}

export function ContactDialog(props: ContactDialogProps) {
  const { studentId, contact, people = [], readLatest, onSubmit, onClose } = props;
  const siblings = contact ? siblingsSharing(contact, people) : [];
  return (
    <FormDialog
      title={contact ? 'Edit Contact' : 'Add Contact'}
      draftKey={contact ? `contact:${contact.id}` : `contact:new:${studentId}`}
      schema={contactSchema}
      defaultValues={contactForm(contact)}
      readLatest={readLatest}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      {siblings.length > 0 && (
        <Alert severity="info" role="note">
          Also a contact of {inWords(siblings)}. A change to the name, phones, email or language is
          made there too.
        </Alert>
      )}
      <PersonFields {...props} />
      <FieldRow>
        <TextInput name="relationship" label="Relationship" placeholder="Such as Mother" />
        <SelectInput
          name="mayPickUp"
          label="May pick up"
          emptyLabel="Not recorded"
          options={PICK_UP}
        />
      </FieldRow>
      <TextInput
        name="custodyNote"
        label="Custody note"
        wraps
        helperText="For staff only. Families never see it in the app."
      />
    </FormDialog>
  );
}

/** The fields that siblings share. */
function PersonFields({ studentId, contact, people = [], onSearch }: ContactDialogProps) {
  const personId = useWatch<ContactForm, 'personId'>({ name: 'personId' });
  // Adding a contact passes nothing on, so a change made here would leave the siblings' copies
  // unlike.
  if (!contact && personId) return <ChosenPerson />;

  const offersPeople = !contact && (people.length > 0 || onSearch !== undefined);
  const hint = 'To share a sibling’s contact, type the contact’s name or the sibling’s.';
  return (
    <>
      <TextInput name="name" label="Name" helperText={offersPeople ? hint : undefined} />
      {offersPeople && <PersonOffers studentId={studentId} people={people} onSearch={onSearch} />}
      <RowsInput name="phones" label="Phones" noun="phone" max={MOST_PHONES} blank={blankPhone}>
        {(row) => (
          <>
            <TextInput name={`${row}.number`} label="Number" type="tel" />
            <TextInput name={`${row}.label`} label="Label" placeholder="Such as Mobile" />
          </>
        )}
      </RowsInput>
      <FieldRow>
        <TextInput name="email" label="Email" type="email" />
        <LanguageInput
          name="language"
          label="Language"
          whenBlank="For slips and emails. If blank, the student’s home language is used."
        />
      </FieldRow>
    </>
  );
}

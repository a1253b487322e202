// In the form for a new contact: offers people who are a sibling's contacts, and shows the choice.
import { Alert, AlertTitle, Box, Button, List, ListItemButton, ListItemText } from '@mui/material';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { KnownPerson } from '@/domain/contacts/people';
import { phoneInWords } from '@/domain/contacts/phones';
import { SHARED_FIELDS } from '@/domain/contacts/siblings';
import { inWords } from '@/lib/list';
import { matches } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { contactForm, type ContactForm } from './contactForm';

const MOST_OFFERS = 5;
const FEWEST_LETTERS = 2;
const FRAME = { border: 1, borderColor: 'divider', borderRadius: 1 };

const dotted = (parts: (string | null | undefined)[]) => parts.filter(Boolean).join(' · ');

/** Gives a function that fills the shared fields from a person, or with none empties them. */
function useChoosePerson() {
  const { setValue, setFocus, clearErrors } = useFormContext<ContactForm>();
  return (person?: KnownPerson) => {
    const values = contactForm(person);
    for (const field of ['personId', ...SHARED_FIELDS] as const) setValue(field, values[field]);
    clearErrors();
    // The button that was pressed is about to be removed, and the focus would be lost.
    setFocus(person ? 'relationship' : 'name');
  };
}

interface PersonOffersProps {
  studentId: string;
  people: readonly KnownPerson[];
  onSearch?: (text: string) => void;
}

export function PersonOffers({ studentId, people, onSearch }: PersonOffersProps) {
  const name = useWatch<ContactForm, 'name'>({ name: 'name' }).trim();
  const typed = name.length < FEWEST_LETTERS ? '' : name;
  const choose = useChoosePerson();
  useEffect(() => {
    onSearch?.(typed);
  }, [onSearch, typed]);

  const offers = people
    .filter(({ studentIds }) => !studentIds.includes(studentId))
    .filter((person) => matches(typed, person.name, person.email, ...person.studentNames));
  if (!typed || offers.length === 0) return null;

  return (
    <List component="div" role="group" aria-label="Already a contact" dense sx={FRAME}>
      {offers.slice(0, MOST_OFFERS).map((person) => (
        <ListItemButton key={person.personId} onClick={() => choose(person)}>
          <ListItemText
            primary={`Use ${person.name}`}
            secondary={dotted([
              `Contact of ${inWords(person.studentNames)}`,
              person.phones[0]?.number,
            ])}
          />
        </ListItemButton>
      ))}
      {offers.length > MOST_OFFERS && (
        <Box sx={{ px: 2 }}>
          <Caption>Others match too. Type more of the name.</Caption>
        </Box>
      )}
    </List>
  );
}

export function ChosenPerson() {
  const { name, phones, email, language } = useFormContext<ContactForm>().getValues();
  const choose = useChoosePerson();
  const change = (
    <Button size="small" color="inherit" onClick={() => choose()}>
      Change
    </Button>
  );
  return (
    <Alert severity="info" role="status" action={change} sx={{ overflowWrap: 'anywhere' }}>
      <AlertTitle>{name}</AlertTitle>
      <div>{dotted([...phones.map(phoneInWords), email, language])}</div>
      Shared with a sibling. The rest is for this student alone.
    </Alert>
  );
}

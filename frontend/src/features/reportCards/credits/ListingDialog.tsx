// Edits how one class appears on report cards and transcripts.
import { Alert } from '@mui/material';
import { useRef } from 'react';
import { z } from 'zod';
import { planWordsIn } from '@/domain/reportCards/planWords';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { courseCredits, courseTitle, courseWeight } from '@/widgets/reportCards/courseRules';
import { WeightInput } from '@/widgets/reportCards/WeightInput';
import { creditsApi } from './api';
import { changeOf, lastTermName, suggestedTitle, type CreditedClass } from './listings';
import { useSaveListings } from './useSaveListings';

const SCHEMA = z
  .object({
    title: courseTitle,
    credits: courseCredits.nullable(),
    weight: courseWeight,
    endsWith: z.string(),
    isLeftOff: z.boolean(),
  })
  .refine(({ title, credits }) => title !== '' || credits === null, {
    path: ['title'],
    error: 'A class with credits needs a title',
  });

type Values = z.infer<typeof SCHEMA>;

function toValues(of: CreditedClass): Values {
  const { listing } = of;
  return {
    ...listing,
    title: listing.title ?? suggestedTitle(of) ?? '',
    // The term may have been removed from the calendar since.
    endsWith: lastTermName(of, listing) ? (listing.endsWith ?? '') : '',
  };
}

interface ListingDialogProps {
  termId: string;
  edited: CreditedClass;
  onClose: () => void;
}

export function ListingDialog({ termId, edited, onClose }: ListingDialogProps) {
  const [reread] = creditsApi.useRereadCreditedClassesMutation();
  const save = useSaveListings();
  const seen = useRef(edited);
  const planWords = planWordsIn(edited.name);

  async function readLatest() {
    const latest = (await reread(termId).unwrap()).find(({ id }) => id === edited.id);
    if (!latest) throw new Error('This class is no longer in this year.');
    seen.current = latest;
    return toValues(latest);
  }

  function submit({ title, endsWith, ...rest }: Values) {
    const listing = { ...rest, title: title || null, endsWith: endsWith || null };
    return save(changeOf(seen.current, listing));
  }

  return (
    <FormDialog
      title={edited.name}
      draftKey={`listing:${edited.id}`}
      schema={SCHEMA}
      defaultValues={toValues(edited)}
      readLatest={readLatest}
      fieldOf={(field) => (field === 'weight' ? undefined : field)}
      onSubmit={submit}
      onClose={onClose}
    >
      {planWords && (
        <Alert severity="warning">
          The name says “{planWords}”, which cannot be printed. Cards with this class are held back
          unless it has a title, or is left off.
        </Alert>
      )}
      <TextInput
        name="title"
        label="Title"
        helperText="Printed on cards and transcripts in place of the class’s name. Use one title for all sections of a course."
      />
      <FieldRow>
        <TextInput
          name="credits"
          label="Credits"
          type="number"
          helperText="Blank keeps it off transcripts."
        />
        <WeightInput />
      </FieldRow>
      <SelectInput
        name="endsWith"
        label="Ends with"
        emptyLabel="The year"
        helperText="That term’s card has the final grade, and gives the credits. Locking it locks the class’s later terms too."
        options={edited.terms.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <CheckboxInput
        name="isLeftOff"
        label="Left off report cards"
        helperText="As for a club or a homeroom. It is then on no transcript either."
      />
    </FormDialog>
  );
}

// Sets some fields of the checked classes' listings, all at once.
import { useWatch } from 'react-hook-form';
import { plural } from '@/lib/text';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { WeightInput } from '@/widgets/reportCards/WeightInput';
import { ChangeList } from './ChangeList';
import { changeOf, type CreditedClass } from './listings';
import { choicesSchema, NO_CHOICES, withChoices, YEARS_END, type Choices } from './manyAtOnce';
import { useSaveListings } from './useSaveListings';

const UNCHANGED = 'Leave as it is';
const CREDITS = [
  { value: 'set', label: 'Set to…' },
  { value: 'none', label: 'No credits' },
];
const TITLES = [
  { value: 'fromName', label: 'From each class’s name' },
  { value: 'same', label: 'The same for all…' },
  { value: 'none', label: 'No title' },
];
const ON_CARDS = [
  { value: 'on', label: 'On report cards' },
  { value: 'off', label: 'Left off report cards' },
];

interface ManyDialogProps {
  classes: CreditedClass[];
  onSaved: () => void;
  onClose: () => void;
}

export function ManyDialog({ classes, onSaved, onClose }: ManyDialogProps) {
  const save = useSaveListings();

  async function submit(choices: Choices) {
    const changes = classes.flatMap((of) => {
      const { listing, problem } = withChoices(of, choices);
      if (problem)
        throw new Error(`Not saved. ${of.name}: ${problem} Edit it alone, or uncheck it.`);
      return changeOf(of, listing);
    });
    if (changes.length === 0) throw new Error('These choices change none of the classes.');
    await save(changes);
    onSaved();
  }

  return (
    <FormDialog
      title={`Edit ${plural(classes.length, 'class', 'classes')}`}
      draftKey="listings:new"
      schema={choicesSchema}
      defaultValues={NO_CHOICES}
      onSubmit={submit}
      onClose={onClose}
    >
      <Fields classes={classes} />
    </FormDialog>
  );
}

function Fields({ classes }: { classes: CreditedClass[] }) {
  const choices = { ...NO_CHOICES, ...useWatch<Choices>() };
  const termNames = new Set(classes.flatMap(({ terms }) => terms.map(({ name }) => name)));
  return (
    <>
      <FieldRow>
        <SelectInput
          name="creditsChoice"
          label="Credits"
          emptyLabel={UNCHANGED}
          options={CREDITS}
        />
        {choices.creditsChoice === 'set' && (
          <TextInput name="credits" label="Credits for each" type="number" />
        )}
      </FieldRow>
      <FieldRow>
        <WeightInput emptyLabel={UNCHANGED} />
      </FieldRow>
      <FieldRow>
        <SelectInput
          name="titleChoice"
          label="Title"
          emptyLabel={UNCHANGED}
          options={TITLES}
          helperText="A class with credits and no title takes one from its name."
        />
        {choices.titleChoice === 'same' && <TextInput name="title" label="Title for all" />}
      </FieldRow>
      <FieldRow>
        <SelectInput
          name="endsWith"
          label="Ends with"
          emptyLabel={UNCHANGED}
          options={[{ value: YEARS_END, label: 'The year' }, ...termNames]}
        />
        <SelectInput
          name="onCards"
          label="Report cards"
          emptyLabel={UNCHANGED}
          options={ON_CARDS}
        />
      </FieldRow>
      <ChangeList outcomes={classes.map((of) => ({ of, ...withChoices(of, choices) }))} />
    </>
  );
}

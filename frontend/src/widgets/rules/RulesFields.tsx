// The inputs for grading rules, a class's or the school's.
import { useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { METHOD_NAMES } from '@/domain/grading/rules';
import type { Term } from '@/domain/schedule/calendar';
import { newId } from '@/lib/ids';
import { FieldRow } from '@/ui/forms/FieldRow';
import { RowsInput } from '@/ui/forms/RowsInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { MasteryFields, RetakeFields } from './RetakeAndMasteryFields';
import type { RulesForm } from './rulesForm';
import { GRADED_BY } from './ruleWords';

const METHODS = Object.entries(METHOD_NAMES).map(([value, label]) => ({ value, label }));
const DECIMALS = ['88%', '87.5%', '87.50%'].map((label, places) => ({
  value: String(places),
  label,
}));
const TERM_CHOICES = [
  { value: 'pooled', label: 'As one pool of work' },
  { value: 'weighted', label: 'By a weight for each term' },
];

const WAYS_TO_GRADE = Object.entries(GRADED_BY).map(([value, label]) => ({ value, label }));
const STANDARDS_FIELDS = ['retakes', 'mastery'];

export function RulesFields({ terms }: { terms: Term[] }) {
  const isByStandards = useWatch<RulesForm, 'gradedBy'>({ name: 'gradedBy' }) === 'standards';
  const { errors } = useFormState<RulesForm>();
  // The hidden rules are kept, so a mistake in one must be shown for her to put right.
  const hasHiddenError = Object.keys(errors).some((name) => !STANDARDS_FIELDS.includes(name));
  const [hadHiddenError, setHadHiddenError] = useState(false);
  if (isByStandards && hasHiddenError && !hadHiddenError) setHadHiddenError(true);
  return (
    <>
      <SelectInput
        name="gradedBy"
        label="Graded by"
        options={WAYS_TO_GRADE}
        helperText={
          isByStandards
            ? 'Everyone sees a level in each standard, and no percentage, letter or ranking.'
            : 'Each student has a percentage and a letter, beside any levels in standards.'
        }
      />
      {isByStandards && !hadHiddenError ? <StandardsFields /> : <PercentageFields terms={terms} />}
    </>
  );
}

function StandardsFields() {
  return (
    <>
      <MasteryFields />
      <RetakeFields isByStandards />
    </>
  );
}

function PercentageFields({ terms }: { terms: Term[] }) {
  return (
    <>
      <FieldRow>
        <SelectInput name="method" label="Method" options={METHODS} />
        <SelectInput name="decimals" label="Show grades as" options={DECIMALS} />
      </FieldRow>
      <FieldRow>
        <TextInput name="missingPercent" label="Missing work earns (%)" type="number" />
        <TextInput
          name="floorPercent"
          label="No score counts below (%)"
          type="number"
          placeholder="No floor"
        />
      </FieldRow>
      <FieldRow>
        <TextInput
          name="latePerDay"
          label="Late work loses, a school day (%)"
          type="number"
          placeholder="Nothing"
        />
        <TextInput name="lateFloor" label="But not below (%)" type="number" placeholder="0" />
      </FieldRow>
      <RetakeFields isByStandards={false} />
      <MasteryFields />
      {terms.length > 0 && <TermFields terms={terms} />}
      <CategoryFields />
      <RowsInput
        name="letters"
        label="Letters"
        noun="letter"
        helperText="The letter that starts at 0 fails."
        max={30}
        blank={() => ({ letter: '', from: null })}
      >
        {(prefix) => (
          <>
            <TextInput name={`${prefix}.letter`} label="Letter" />
            <TextInput name={`${prefix}.from`} label="From (%)" type="number" />
          </>
        )}
      </RowsInput>
    </>
  );
}

function TermFields({ terms }: { terms: Term[] }) {
  const isWeighted = useWatch<RulesForm, 'terms'>({ name: 'terms' }) === 'weighted';
  return (
    <>
      <SelectInput name="terms" label="Terms combine" options={TERM_CHOICES} />
      {isWeighted && (
        <FieldRow>
          {terms.map(({ id, name }, place) => (
            <TextInput
              key={id}
              name={`termWeights.${place}`}
              label={`${name} weight`}
              type="number"
            />
          ))}
        </FieldRow>
      )}
    </>
  );
}

function CategoryFields() {
  const isWeighted = useWatch<RulesForm, 'method'>({ name: 'method' }) === 'weighted';
  const categories = useWatch<RulesForm, 'categories'>({ name: 'categories' });
  const total = Number(categories.reduce((sum, { weight }) => sum + weight, 0).toFixed(2));
  const weights = isWeighted
    ? ` The weights add up to ${total}, and each counts as its share of that.`
    : '';
  return (
    <RowsInput
      name="categories"
      label="Categories"
      noun="category"
      helperText={`Each term drops the scores that help the student most.${weights}`}
      max={30}
      blank={() => ({ id: newId(), name: '', weight: 10, dropLowest: 0 })}
    >
      {(prefix) => (
        <>
          <TextInput name={`${prefix}.name`} label="Name" />
          {isWeighted && <TextInput name={`${prefix}.weight`} label="Weight" type="number" />}
          <TextInput name={`${prefix}.dropLowest`} label="Drops" type="number" />
        </>
      )}
    </RowsInput>
  );
}

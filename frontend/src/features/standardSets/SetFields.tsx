// The fields that describe a set, and those of its scale.
import { useWatch } from 'react-hook-form';
import { FieldRow } from '@/ui/forms/FieldRow';
import { RowsInput } from '@/ui/forms/RowsInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { MOST_LEVELS, type SetValues } from './setForm';

export function DetailFields({ titleHelp }: { titleHelp?: string }) {
  return (
    <>
      <TextInput name="title" label="Title" helperText={titleHelp} />
      <FieldRow>
        <TextInput name="subject" label="Subject" />
        <TextInput name="gradeLevel" label="Grade" placeholder="Such as 3 or K-5" />
      </FieldRow>
    </>
  );
}

export function ScaleFields() {
  const levels = useWatch<SetValues, 'levels'>({ name: 'levels' });
  return (
    <>
      <RowsInput
        name="levels"
        label="Scale"
        noun="level"
        helperText="Two to six levels, from the lowest up. A cut-off is the lowest score that gives the level."
        max={MOST_LEVELS}
        blank={() => ({ name: '', from: null })}
      >
        {(prefix) => (
          <>
            <TextInput
              name={`${prefix}.name`}
              label={`Level ${Number(prefix.split('.')[1]) + 1}`}
            />
            <TextInput name={`${prefix}.from`} label="Cut-off (%)" type="number" />
          </>
        )}
      </RowsInput>
      <SelectInput
        name="mastery"
        label="Mastery starts at"
        helperText="Students below this level need the standard again."
        options={levels.map(({ name }, place) => ({
          value: String(place + 1),
          label: `${place + 1} ${name}`,
        }))}
      />
    </>
  );
}

// The inputs for a student's details, inside a form whose schema extends `detailsSchema`.
import { GRADE_LEVEL_OPTIONS } from '@/domain/classes/gradeLevels';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { LanguageInput } from './LanguageInput';

export function DetailFields() {
  return (
    <>
      <FieldRow>
        <TextInput name="preferredName" label="Preferred name" placeholder="Such as Sam" />
        <SelectInput
          name="gradeLevel"
          label="Grade level"
          emptyLabel="Not recorded"
          options={GRADE_LEVEL_OPTIONS}
        />
      </FieldRow>
      <TextInput
        name="medicalAlert"
        label="Medical alert"
        multiline
        helperText="What any adult in charge must know at once, such as an allergy. Teachers, substitutes and guardians can see it."
      />
      <FieldRow>
        <DateInput name="birthDate" label="Birth date" />
        <DateInput name="enteredOn" label="Entry date" />
      </FieldRow>
      <LanguageInput
        name="homeLanguage"
        label="Home language"
        whenBlank="Decides the language of slips and emails that go home, unless a contact has their own."
      />
      <TextInput name="address" label="Address" wraps />
    </>
  );
}

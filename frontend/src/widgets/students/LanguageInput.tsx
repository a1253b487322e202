// A student's or a contact's language. Any can be typed, and those that the app has are suggested.
import { useId } from 'react';
import { useWatch } from 'react-hook-form';
import { englishNameOf, languageOn, LANGUAGES } from '@/lib/language/languages';
import { TextInput } from '@/ui/forms/TextInput';

interface LanguageInputProps {
  name: string;
  label: string;
  /** What happens while it is blank. */
  whenBlank: string;
}

export function LanguageInput({ name, label, whenBlank }: LanguageInputProps) {
  const listId = useId();
  const typed = useWatch<Record<string, string | undefined>>({ name })?.trim();
  const outcome = `Slips and emails go home in ${englishNameOf(languageOn(typed, null))}.`;
  return (
    <>
      <TextInput name={name} label={label} list={listId} helperText={typed ? outcome : whenBlank} />
      <datalist id={listId}>
        {LANGUAGES.map(({ code, englishName }) => (
          <option key={code} value={englishName} />
        ))}
      </datalist>
    </>
  );
}

// Chooses one term or the whole year. It is absent when there are no terms to choose from.
import { termOptions, WHOLE_YEAR, type ChosenTerm } from '@/domain/schedule/chosenTerm';
import { FilterSelect } from '@/ui/FilterSelect';

interface TermPickerProps extends ChosenTerm {
  choose: (choice: string) => void;
}

export function TermPicker({ terms, term, choose }: TermPickerProps) {
  if (terms.length === 0) return null;
  return (
    <FilterSelect
      label="Term shown"
      value={term?.id ?? WHOLE_YEAR}
      options={termOptions(terms)}
      onChange={choose}
    />
  );
}

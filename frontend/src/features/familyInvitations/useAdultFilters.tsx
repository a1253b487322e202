// The search and filters of the list of adults, which are kept in the URL.
import { GRADE_LEVEL_OPTIONS } from '@/domain/classes/gradeLevels';
import { LANGUAGES } from '@/lib/language/languages';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { SearchField } from '@/ui/SearchField';
import { useFilter } from '@/ui/useListFilters';
import type { Adult } from './api';

const LANGUAGE_OPTIONS = LANGUAGES.map(({ code, englishName }) => ({
  value: code,
  label: englishName,
}));
const SHOW_OPTIONS = [
  { value: 'uninvited', label: 'Not yet invited' },
  { value: 'invited', label: 'Already invited' },
];

export function useAdultFilters(adults: Adult[]) {
  const [search, setSearch] = useFilter('search');
  const [gradeLevel, setGradeLevel] = useFilter('gradeLevel');
  const [language, setLanguage] = useFilter('language');
  const [show, setShow] = useFilter('show');
  const inUse = new Set(adults.flatMap(({ children }) => children.map((each) => each.gradeLevel)));
  const levels = GRADE_LEVEL_OPTIONS.filter(
    ({ value }) => inUse.has(value) || value === gradeLevel,
  );

  const controls = (
    <FilterRow>
      <SearchField
        label="Search adults and students"
        placeholder="Search"
        value={search}
        onChange={setSearch}
      />
      <FilterSelect
        label="Grade level"
        allLabel="All grade levels"
        value={gradeLevel}
        options={levels}
        onChange={setGradeLevel}
      />
      <FilterSelect
        label="Language"
        allLabel="All languages"
        value={language}
        options={LANGUAGE_OPTIONS}
        onChange={setLanguage}
      />
      <FilterSelect
        label="Invited"
        allLabel="Invited or not"
        value={show}
        options={SHOW_OPTIONS}
        onChange={setShow}
      />
    </FilterRow>
  );
  return { filters: { search, gradeLevel, language, show }, controls };
}

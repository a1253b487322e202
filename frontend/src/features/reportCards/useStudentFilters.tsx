// Narrows a list of students by search, grade and status, which are kept in the URL.
import { matches } from '@/lib/text';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { SearchField } from '@/ui/SearchField';
import { useFilter } from '@/ui/useListFilters';
import { byGrade, type ListedStudent } from './students';

export interface Status<Row> {
  value: string;
  label: string;
  has: (row: Row) => boolean;
}

export function useStudentFilters<Row extends ListedStudent>(
  all: Row[],
  statuses: Status<NoInfer<Row>>[],
) {
  const [search, setSearch] = useFilter('search');
  const [askedGrade, setGrade] = useFilter('grade');
  const [askedStatus, setStatus] = useFilter('show');
  const grades = byGrade(all);
  const grade = grades.find(({ value }) => value === askedGrade);
  const status = statuses.find(({ value }) => value === askedStatus);
  const found = (grade?.rows ?? all).filter(
    (row) => (status?.has(row) ?? true) && matches(search, row.name, row.sisId),
  );

  const filters = (
    <FilterRow>
      <FilterSelect
        label="Filter by grade"
        allLabel="All grades"
        options={grades}
        value={grade?.value ?? ''}
        onChange={setGrade}
      />
      <FilterSelect
        label="Filter by status"
        allLabel="Any status"
        options={statuses}
        value={status?.value ?? ''}
        onChange={setStatus}
      />
      <SearchField label="Search by name or ID" value={search} onChange={setSearch} />
    </FilterRow>
  );
  return { found, filters };
}

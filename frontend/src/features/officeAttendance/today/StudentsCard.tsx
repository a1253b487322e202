// The day's list: everyone who was absent, tardy or away for a time.
import { Box } from '@mui/material';
import { GRADE_LEVEL_OPTIONS } from '@/domain/classes/gradeLevels';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { ExportMenu } from '../ExportMenu';
import { dayTable, entriesFound, GROUPS, type DayList } from './dayList';
import { StudentRows, type RowTools } from './StudentRows';

const TITLE = 'Absent, tardy or away';

export function StudentsCard({ list, ...tools }: RowTools & { list: DayList }) {
  const [search, setSearch] = useFilter('search');
  const [grade, setGrade] = useFilter('grade');
  const [show, setShow] = useFilter('show');
  const { students } = list;
  const found = entriesFound(students, { search, grade, show });
  const { shown, pager } = usePagedRows(found);

  if (students.length === 0) {
    const text =
      list.tally.recorded > 0
        ? 'Everyone whose attendance has been taken was present.'
        : 'Students appear here as teachers take attendance, or when you choose Mark Students.';
    return (
      <SectionCard title={TITLE}>
        <EmptyState title="Nobody is marked on this day" text={text} />
      </SectionCard>
    );
  }

  const grades = GRADE_LEVEL_OPTIONS.filter(
    ({ value }) => value === grade || students.some(({ student }) => student.gradeLevel === value),
  );
  const part = found.length < students.length ? `${found.length} of ` : '';
  const count = part + plural(students.length, 'student');
  const exportMenu = found.length > 0 && (
    <ExportMenu
      title={TITLE}
      covered={`${formatDay(list.date, 'EEEE, MMMM d, yyyy')} · ${count}`}
      filename={`attendance-of-${list.date}`}
      sheet={list.date}
      getTable={(format) => dayTable(found, tools.settings, format)}
    />
  );
  return (
    <SectionCard title={TITLE} subtitle={count} action={exportMenu}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1.5 }}>
        <SearchField
          label="Search by name or school ID"
          placeholder="Name or school ID"
          value={search}
          onChange={setSearch}
        />
        <FilterRow>
          <FilterSelect
            label="Filter by grade"
            allLabel="All Grades"
            options={grades}
            value={grade}
            onChange={setGrade}
          />
          <FilterSelect
            label="Filter by mark"
            allLabel="All Marks"
            options={GROUPS}
            value={show}
            onChange={setShow}
          />
        </FilterRow>
      </Box>
      {found.length === 0 ? (
        <EmptyState
          title="Nobody on this list matches"
          text="To mark a student who is not on it, choose Mark Students."
        />
      ) : (
        <StudentRows label={TITLE} entries={shown} {...tools} />
      )}
      <Pager {...pager} />
    </SectionCard>
  );
}

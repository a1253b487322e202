// The sets, in a card for each subject and in the order of their grades.
import { Box, Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { StandardSet } from '@/domain/standards/outline';
import {
  compareGrades,
  gradeInWords,
  gradeOptions,
  isSameLabel,
  subjectsOf,
} from '@/domain/standards/sets';
import { matches, plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';

/** Fewer sets than this are taken in at a glance, without filters. */
const MANY = 6;
/** So that the columns of one subject's table line up with the next one's. */
const ALIGNED = { '& thead th:not(:first-of-type)': { width: { xs: '6.5rem', md: '16%' } } };

function columns(showsOwner: boolean): Column<StandardSet>[] {
  const grade = ({ gradeLevel }: StandardSet) =>
    gradeLevel ? gradeInWords(gradeLevel) : 'Any grade';
  const name = (set: StandardSet) => (
    <>
      <Link component={RouterLink} to={{ search: `set=${set.id}` }}>
        {set.title}
      </Link>
      {showsOwner && <Caption>{set.ofSchool ? 'The school’s' : 'Your own'}</Caption>}
      <Caption narrowOnly>{grade(set)}</Caption>
    </>
  );
  return [
    { title: 'Set', cell: name },
    { title: 'Grade', wideOnly: true, cell: grade },
    {
      title: 'Used in',
      wideOnly: true,
      cell: ({ classCount }) =>
        classCount > 0 ? plural(classCount, 'class', 'classes') : 'No class',
    },
    {
      title: 'Standards',
      align: 'right',
      cell: (set) => set.standardCount.toLocaleString('en-US'),
    },
  ];
}

export function SetList({ sets, showsOwner }: { sets: StandardSet[]; showsOwner: boolean }) {
  const [search, setSearch] = useUrlParam('search');
  const [grade, setGrade] = useUrlParam('grade');
  const shown = sets
    .filter((set) => matches(search, set.title, set.subject))
    .filter((set) => grade === '' || isSameLabel(set.gradeLevel, grade))
    .sort((a, b) => compareGrades(a.gradeLevel ?? '', b.gradeLevel ?? ''));
  const groups = [...subjectsOf(shown), '']
    .map((subject) => ({ subject, rows: shown.filter((set) => isSameLabel(set.subject, subject)) }))
    .filter(({ rows }) => rows.length > 0);

  return (
    <>
      {(sets.length >= MANY || search !== '' || grade !== '') && (
        <Box sx={{ display: 'flex', gap: 1 }}>
          <FilterRow>
            <SearchField label="Search sets" value={search} onChange={setSearch} />
            <FilterSelect
              label="Grade"
              allLabel="All Grades"
              options={gradeOptions(sets.map(({ gradeLevel }) => gradeLevel))}
              value={grade}
              onChange={setGrade}
            />
          </FilterRow>
        </Box>
      )}
      {groups.length === 0 && <Typography color="textSecondary">No set matches.</Typography>}
      {groups.map(({ subject, rows }) => (
        <SectionCard key={subject} flush title={subject || 'No subject'}>
          <Box sx={ALIGNED}>
            <DataTable
              label="Sets"
              columns={columns(showsOwner)}
              rows={rows}
              rowKey={({ id }) => id}
            />
          </Box>
        </SectionCard>
      ))}
    </>
  );
}

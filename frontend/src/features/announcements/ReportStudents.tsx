// The report's list: each student, and what each of the student's adults got.
import { Link as TextLink } from '@mui/material';
import { Link } from 'react-router-dom';
import { GRADE_LEVEL_OPTIONS, gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { matches } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { routeInWords } from './sentWords';

type Student = Schemas['AnnouncedStudent'];

const hasRead = ({ adults }: Student) => adults.some((adult) => adult.hasRead);
const isWaiting = ({ adults }: Student) => adults.some((adult) => adult.isWaiting);
const isRefused = ({ adults }: Student) => adults.some((adult) => adult.isRefused);

const FILTERS = [
  { value: 'unreached', label: 'Not reached', holds: (it: Student) => !it.isReached },
  { value: 'reached', label: 'Reached', holds: (it: Student) => it.isReached },
  { value: 'read', label: 'Read', holds: hasRead },
  {
    value: 'unread',
    label: 'Unread in the app',
    holds: (it: Student) => !hasRead(it) && it.adults.some(({ route }) => route === 'app'),
  },
  { value: 'waiting', label: 'Email waiting', holds: isWaiting },
  { value: 'refused', label: 'Email refused', holds: isRefused },
];

function Status({ student }: { student: Student }) {
  if (!student.isReached) return <StatusChip label="Not reached" tone="warning" />;
  if (hasRead(student)) return <StatusChip label="Read" tone="success" />;
  const hasLeft = student.adults.some(
    (it) => it.route === 'app' || (it.route === 'mail' && !it.isWaiting && !it.isRefused),
  );
  return <StatusChip label={hasLeft ? 'Reached' : 'Email waiting'} />;
}

function Adults({ student: { adults } }: { student: Student }) {
  if (adults.length === 0) return 'No contact to write to';
  return adults.map((adult, place) => (
    <div key={place}>
      {adult.name ?? 'A deleted account'}: {routeInWords(adult)}
    </div>
  ));
}

function columnsFor(ofSchool: boolean): Column<Student>[] {
  const name = (student: Student) => (
    <>
      <TextLink component={Link} to={`${ofSchool ? '/admin' : ''}/students/${student.id}`}>
        {student.name}
      </TextLink>
      {student.gradeLevel && <Caption>{gradeLevelName(student.gradeLevel)}</Caption>}
      <Caption narrowOnly>
        <Adults student={student} />
      </Caption>
    </>
  );
  return [
    { title: 'Student', cell: name },
    { title: 'Adults', wideOnly: true, cell: (student) => <Adults student={student} /> },
    { title: 'Status', align: 'right', cell: (student) => <Status student={student} /> },
  ];
}

export function ReportStudents({ report }: { report: Schemas['AnnouncementReport'] }) {
  const { students, announcement } = report;
  const [search, setSearch] = useFilter('search');
  const [status, setStatus] = useFilter('status');
  const [grade, setGrade] = useFilter('grade');
  const filter = FILTERS.find(({ value }) => value === status);
  const found = students.filter(
    (student) =>
      (!filter || filter.holds(student)) &&
      (!grade || student.gradeLevel === grade) &&
      matches(search, student.name, ...student.adults.map(({ name }) => name)),
  );
  const { shown, pager } = usePagedRows(found);
  const grades = GRADE_LEVEL_OPTIONS.filter(({ value }) =>
    students.some(({ gradeLevel }) => gradeLevel === value),
  );
  const statuses = FILTERS.map(({ value, label, holds }) => ({
    value,
    label: `${label} (${students.filter(holds).length})`,
  }));

  const filters = (
    <FilterRow>
      <SearchField label="Search names" placeholder="Search" value={search} onChange={setSearch} />
      <FilterSelect
        label="Status"
        allLabel="All students"
        options={statuses}
        value={status}
        onChange={setStatus}
      />
      {grades.length > 1 && (
        <FilterSelect
          label="Grade level"
          allLabel="All grade levels"
          options={grades}
          value={grade}
          onChange={setGrade}
        />
      )}
    </FilterRow>
  );
  return (
    <SectionCard flush title="Students" action={filters}>
      {found.length === 0 ? (
        <EmptyState title={students.length > 0 ? 'No student matches' : 'No students to show'} />
      ) : (
        <DataTable
          label="Students"
          columns={columnsFor(announcement.ofSchool)}
          rows={shown}
          rowKey={({ id }) => id}
        />
      )}
      <Pager {...pager} />
    </SectionCard>
  );
}

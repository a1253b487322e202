// The school's directory of students, for the office and administrators.
import Add from '@mui/icons-material/Add';
import MergeOutlined from '@mui/icons-material/MergeOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { plural } from '@/lib/text';
import { useUser } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useFilter } from '@/ui/useListFilters';
import { FailedAnnouncementsNotice } from '@/widgets/announcements/FailedAnnouncementsNotice';
import { NameOrderSelect } from '@/widgets/NameOrderSelect';
import { registrarApi } from './api';
import { SelectionBar } from './enrolling/SelectionBar';
import { useTicks, type Ticked } from './enrolling/useTicks';
import type { StudentFilter } from './lists/api';
import {
  EVERYONE,
  filterInWords,
  GRADE_OPTIONS,
  gradeFilter,
  SHOWN_OPTIONS,
  shownFilter,
} from './lists/filters';
import { JobsMenu } from './lists/JobsMenu';
import { useListJobs } from './lists/useListJobs';
import { StudentDialog } from './StudentDialog';
import { StudentsTable } from './StudentsTable';
import { useListQuery } from './useListQuery';

export default function StudentsPage() {
  const administers = may(useUser(), 'administer');
  const { list, onSearch, onPage } = useListQuery();
  const { search, page } = list;
  const [shown, setShown] = useFilter('show');
  const [grade, setGrade] = useFilter('grade');
  const filter = { search, byContacts: true, ...shownFilter(shown), ...gradeFilter(grade) };
  const query = registrarApi.useSchoolStudentsQuery({ ...filter, page });
  const [ticked, setTicked] = useState<Ticked[]>([]);
  const ticks = useTicks({ filter, paged: query.currentData, ticked, onChange: setTicked });
  const [adding, setAdding] = useState(false);
  const navigate = useNavigate();

  return (
    <Page
      title="Students"
      subtitle={
        administers
          ? "The school's students, and those whom teachers have added for themselves."
          : "The school's students. Select some to enroll them in a class."
      }
      actions={
        <>
          {administers && (
            <Button
              variant="outlined"
              startIcon={<MergeOutlined />}
              component={Link}
              to="/admin/merge"
            >
              Merge Duplicates
            </Button>
          )}
          <DirectoryMenu filter={filter} scope={filterInWords({ shown, grade, search })} />
        </>
      }
      primary={
        <Button variant="contained" startIcon={<Add />} onClick={() => setAdding(true)}>
          Add Student
        </Button>
      }
    >
      {ticked.length > 0 && <SelectionBar students={ticked} onClear={() => setTicked([])} />}
      <FailedAnnouncementsNotice />
      <SectionCard
        flush
        title={query.data ? plural(query.data.total, 'student') : 'Students'}
        action={
          <FilterRow>
            <SearchField
              label="Search students"
              placeholder="Name, ID, parent or phone"
              value={search}
              onChange={onSearch}
            />
            <FilterSelect
              label="Grade level"
              value={grade}
              onChange={setGrade}
              options={GRADE_OPTIONS}
            />
            <FilterSelect
              label="Students shown"
              value={shown}
              onChange={setShown}
              options={SHOWN_OPTIONS}
            />
            <NameOrderSelect />
          </FilterRow>
        }
      >
        <Loaded query={query}>
          {(paged) => (
            <>
              {paged.items.length > 0 ? (
                <StudentsTable students={paged.items} ticks={ticks} />
              ) : (
                <NobodyFound
                  isNarrowed={Boolean(search || shown || grade)}
                  onWiden={shown === '' ? () => setShown(EVERYONE) : undefined}
                />
              )}
              <Pager paged={paged} onChange={onPage} />
            </>
          )}
        </Loaded>
      </SectionCard>
      {adding && (
        <StudentDialog
          onSaved={(id) => void navigate(`/admin/students/${id}`)}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}

function DirectoryMenu({ filter, scope }: { filter: StudentFilter; scope: string }) {
  const { isBusy, printEmergencySheets, exportDirectory } = useListJobs();
  return (
    <JobsMenu
      label="Print or Export"
      isBusy={isBusy}
      actions={{
        'Print emergency sheets': () => printEmergencySheets(filter, scope),
        'Export a row for each student': () => exportDirectory(filter, false),
        'Export a row for each student and class': () => exportDirectory(filter, true),
      }}
    />
  );
}

function NobodyFound({ isNarrowed, onWiden }: { isNarrowed: boolean; onWiden?: () => void }) {
  if (isNarrowed) {
    const widen = onWiden && <Button onClick={onWiden}>Include former students</Button>;
    return <EmptyState icon={<PeopleOutlined />} title="No student matches" action={widen} />;
  }
  return (
    <EmptyState
      icon={<PeopleOutlined />}
      title="No students yet"
      text="Import the school's spreadsheet, or add students one at a time."
      action={
        <Button variant="outlined" component={Link} to="/admin/import">
          Import Students
        </Button>
      }
    />
  );
}

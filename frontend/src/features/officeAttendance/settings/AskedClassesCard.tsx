// Chooses the classes that are asked for attendance.
import { Box, Button, Checkbox, LinearProgress } from '@mui/material';
import { inWords } from '@/lib/list';
import { matches } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { attendanceApi } from '../api';
import { useClassChoices, type AttendanceClass } from './useClassChoices';

const TITLE = 'Classes that take attendance';
const DAILY =
  'Attendance is taken once a day, so check only the homerooms: one class for each student.';
const BY_PERIOD = 'Uncheck a class that should not be asked, such as a club.';

const COLUMNS: Column<AttendanceClass>[] = [
  { title: 'Class', cell: ({ name }) => name },
  { title: 'Teachers', cell: ({ teachers }) => inWords(teachers) || 'No teacher' },
];

export function AskedClassesCard() {
  const query = attendanceApi.useAttendanceClassesQuery(undefined);
  const { daily } = useAttendanceSettings();
  const choices = useClassChoices();
  return (
    <SectionCard
      flush
      title={TITLE}
      subtitle={`${daily ? DAILY : BY_PERIOD} What a class has already taken counts either way.`}
    >
      <Loaded query={query}>{(classes) => <ClassChoices classes={classes} {...choices} />}</Loaded>
    </SectionCard>
  );
}

type ClassChoicesProps = ReturnType<typeof useClassChoices> & { classes: AttendanceClass[] };

function ClassChoices({ classes, isAsked, choose, progress }: ClassChoicesProps) {
  const [search, setSearch] = useFilter('search');
  const found = classes.filter(({ name, teachers }) => matches(search, name, ...teachers));
  const { shown, pager } = usePagedRows(found);
  if (classes.length === 0) {
    return (
      <EmptyState title="No classes yet" text="A class is listed here once it has a student." />
    );
  }

  const allButton = (verb: string, asks: boolean) => (
    <Button
      size="small"
      disabled={progress !== null || found.every((each) => isAsked(each) === asks)}
      onClick={() => choose(found, asks)}
    >
      {verb} all {found.length}
    </Button>
  );
  const checkbox = (each: AttendanceClass) => (
    <Checkbox
      size="small"
      checked={isAsked(each)}
      onChange={(_, isOn) => choose([each], isOn)}
      slotProps={{ input: { 'aria-label': `${each.name} takes attendance` } }}
    />
  );

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, px: 2, pb: 1 }}>
        <SearchField label="Search by class or teacher" value={search} onChange={setSearch} />
        {allButton('Check', true)}
        {allButton('Uncheck', false)}
        <Caption>
          {progress
            ? `Saved ${progress.done} of ${progress.total}`
            : `${classes.filter(isAsked).length} of ${classes.length} checked`}
        </Caption>
      </Box>
      {progress && (
        <LinearProgress
          aria-label="Saving"
          variant="determinate"
          value={(100 * progress.done) / progress.total}
        />
      )}
      {found.length === 0 ? (
        <EmptyState title="No class matches" />
      ) : (
        <DataTable
          label={TITLE}
          columns={COLUMNS}
          rows={shown}
          rowKey={({ id }) => id}
          checkboxes={{ head: null, cell: checkbox }}
        />
      )}
      <Pager {...pager} />
    </>
  );
}

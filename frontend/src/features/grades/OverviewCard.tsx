// The Grade Overview table, with its search and class filter.
import Add from '@mui/icons-material/Add';
import GradingOutlined from '@mui/icons-material/GradingOutlined';
import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { countStudents } from '@/domain/gradebook/gradeFigures';
import type { Standing } from '@/domain/gradebook/standing';
import type { TermStanding } from '@/domain/gradebook/termStanding';
import { formatPercent } from '@/domain/grading/percent';
import { describeScore } from '@/domain/grading/result';
import type { Term } from '@/domain/schedule/calendar';
import { WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { matches } from '@/lib/text';
import { useRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { ClassChip } from '@/ui/ClassChip';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { IconAction } from '@/ui/IconAction';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { StudentLink } from '@/ui/StudentLink';
import { useUrlParam } from '@/ui/useUrlParam';
import { standingKey, standingKeyIn, type OpenDialogs } from './useOpenDialogs';

const TRENDS = {
  up: { arrow: '↑', color: 'success.main' },
  down: { arrow: '↓', color: 'error.main' },
  stable: { arrow: '→', color: 'text.secondary' },
};

function describeLast({ last, course }: Standing): string {
  if (course.rules.byStandards) return last ? describeScore(last.work) : 'None yet';
  return last?.work.score === null ? 'Missing' : formatPercent(last?.percent ?? null);
}

function explain(dialogs: OpenDialogs, standing: TermStanding) {
  dialogs.setStanding(standingKeyIn(standing, standing.term?.id ?? WHOLE_YEAR));
}

const termColumn = (dialogs: OpenDialogs, term: Term): Column<TermStanding> => ({
  title: `${term.name} grade`,
  cell: (standing) => (
    <>
      {standing.term ? (
        <StatusChip {...standing.shown} onClick={() => explain(dialogs, standing)} />
      ) : (
        <Caption>No such term</Caption>
      )}
      <Caption narrowOnly>Year {standing.year.label}</Caption>
    </>
  ),
});

const columns = (dialogs: OpenDialogs, term: Term | null): Column<TermStanding>[] => [
  {
    title: 'Student',
    cell: (standing) => (
      <>
        <StudentLink student={standing.student} />
        <Caption narrowOnly>
          <div>{standing.class.name}</div>
          Last {describeLast(standing)}{' '}
          {!standing.course.rules.byStandards && TRENDS[standing.trend].arrow}
        </Caption>
      </>
    ),
  },
  {
    title: 'Class',
    wideOnly: true,
    cell: (standing) => <ClassChip id={standing.class.id} name={standing.class.name} />,
  },
  ...(term ? [termColumn(dialogs, term)] : []),
  {
    title: term ? 'Year' : 'Current Grade',
    wideOnly: term !== null,
    cell: (standing) => (
      <StatusChip
        {...standing.year}
        onClick={() => explain(dialogs, { ...standing, term: null })}
      />
    ),
  },
  { title: 'Last Grade', wideOnly: true, cell: describeLast },
  {
    title: 'Trend',
    wideOnly: true,
    align: 'center',
    cell: ({ trend, course }) =>
      !course.rules.byStandards && (
        <Box role="img" aria-label={trend} sx={{ color: TRENDS[trend].color, fontWeight: 700 }}>
          {TRENDS[trend].arrow}
        </Box>
      ),
  },
];

interface OverviewCardProps {
  standings: TermStanding[];
  term: Term | null;
  allStandings: Standing[];
  chosenId: string;
  onChooseClass: (classId: string) => void;
  dialogs: OpenDialogs;
}

export function OverviewCard(props: OverviewCardProps) {
  const { standings, term, allStandings, chosenId, onChooseClass, dialogs } = props;
  const classes = useRecords(selectClasses);
  const [query, setQuery] = useUrlParam('search');
  const shown = standings.filter(({ student }) => matches(query, student.label, student.name));

  const actions = (standing: TermStanding) => (
    <>
      <IconAction
        label={`View grades of ${standing.student.label}`}
        onClick={() => explain(dialogs, standing)}
      >
        <ListAltOutlined />
      </IconAction>
      <IconAction
        label={`Add grade for ${standing.student.label}`}
        onClick={() => dialogs.setGrade({ studentId: standing.student.id })}
      >
        <Add />
      </IconAction>
    </>
  );

  return (
    <SectionCard
      flush
      title="Grade Overview"
      action={
        <>
          <SearchField
            label="Search students"
            placeholder="Search"
            value={query}
            onChange={setQuery}
          />
          <FilterSelect
            label="Filter by class"
            allLabel="All Classes"
            value={chosenId}
            onChange={onChooseClass}
            options={classOptions(classes)}
          />
        </>
      }
    >
      {shown.length > 0 ? (
        <DataTable
          label="Grade Overview"
          columns={columns(dialogs, term)}
          rows={shown}
          rowKey={standingKey}
          actions={actions}
        />
      ) : (
        <NoStudents isSearching={standings.length > 0} />
      )}
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ px: 2.5, py: 1.5, borderTop: 1, borderColor: 'divider' }}
      >
        Showing {countStudents(shown)} of {countStudents(allStandings)} students
      </Typography>
    </SectionCard>
  );
}

function NoStudents({ isSearching }: { isSearching: boolean }) {
  if (isSearching) return <EmptyState title="No student matches your search" />;
  return (
    <EmptyState
      icon={<GradingOutlined />}
      title="No students to grade yet"
      text="Once a class has students, their current grades show here."
      action={
        <Button variant="outlined" component={Link} to="/import">
          Import my roster
        </Button>
      }
    />
  );
}

// A term's classes, the unfinished first, each with what the office can do about it.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { formatMoment } from '@/lib/dates';
import { matches, plural } from '@/lib/text';
import type { MenuActions } from '@/ui/ActionMenu';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { Pager } from '@/ui/Pager';
import { RowMenu } from '@/ui/RowMenu';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import type { ClosingClass, ReportTerm } from '../api';
import { linesOf, type Steps } from '../useSteps';
import { useTicks } from '../useTicks';
import { ReopenDialog } from './ReopenDialog';
import { useClosing } from './useClosing';
import { canLock, canRemind, canReopen, classLabel, teachersText } from './words';

const STATES = {
  open: { place: 0, label: 'Not complete', tone: 'warning' },
  complete: { place: 1, label: 'Complete', tone: 'success' },
  closed: { place: 2, label: 'Locked', tone: 'neutral' },
} as const;

const COLUMNS: Column<ClosingClass>[] = [
  {
    title: 'Class',
    cell: (it) => (
      <>
        {it.name}
        <Caption narrowOnly>{teachersText(it)}</Caption>
        <Caption narrowOnly>{notesOf(it)}</Caption>
      </>
    ),
  },
  { title: 'Teachers', wideOnly: true, cell: teachersText },
  {
    title: 'State',
    cell: ({ state }) => <StatusChip label={STATES[state].label} tone={STATES[state].tone} />,
  },
  {
    title: 'Notes',
    wideOnly: true,
    cell: (it) => <Box sx={{ maxWidth: '28rem', overflowWrap: 'anywhere' }}>{notesOf(it)}</Box>,
  },
];

function notesOf({ isEmpty, archived, heldWork, notice }: ClosingClass) {
  const when = notice && formatMoment(notice.at, 'MMM d, h:mm a');
  return linesOf(
    isEmpty && 'Nothing entered',
    archived && 'Archived',
    heldWork > 0 && `${plural(heldWork, 'assignment')} held from families`,
    !!notice?.reason && `Reopened: ${notice.reason}`,
    // A reopening and a later reminder share one time.
    !!when && `${notice.reason ? 'Teachers last told' : 'Reminded'} ${when}`,
  ).map((note) => <div key={note}>{note}</div>);
}

interface ClassListProps {
  term: ReportTerm;
  classes: ClosingClass[];
  steps: Steps;
}

export function ClassList({ term, classes, steps }: ClassListProps) {
  const { remind, lock } = useClosing(term, steps);
  const [search, setSearch] = useFilter('search');
  const [reopening, setReopening] = useState<ClosingClass[] | null>(null);
  const found = classes
    .filter(({ name, teachers }) => matches(search, name, ...teachers))
    .toSorted((a, b) => STATES[a.state].place - STATES[b.state].place);
  const { shown, pager } = usePagedRows(found);
  const { ticked, clear, checkboxes } = useTicks({
    all: classes,
    found,
    idOf: ({ id }) => id,
    labelOf: classLabel,
    canTick: canReopen,
  });

  const actionsFor = (it: ClosingClass): MenuActions => ({
    ...(canRemind(it) && { Remind: () => remind([it]) }),
    ...(canLock(it) && { Lock: () => lock([it]) }),
    ...(canReopen(it) && { Reopen: () => setReopening([it]) }),
  });

  return (
    <SectionCard
      flush
      title="Classes"
      action={
        <>
          {ticked.length > 0 && (
            <Button variant="outlined" onClick={() => setReopening(ticked)}>
              Reopen {plural(ticked.length, 'Class', 'Classes')}
            </Button>
          )}
          <SearchField
            label="Search classes or teachers"
            placeholder="Class or teacher"
            value={search}
            onChange={setSearch}
          />
        </>
      }
    >
      {found.length === 0 ? (
        <EmptyState title="Nothing matches" />
      ) : (
        <DataTable
          label="Classes"
          columns={COLUMNS}
          rows={shown}
          rowKey={({ id }) => id}
          checkboxes={checkboxes}
          actions={(it) => (
            <RowMenu label={`Actions for ${classLabel(it)}`} actions={actionsFor(it)} />
          )}
        />
      )}
      <Pager {...pager} />
      {reopening && (
        <ReopenDialog
          term={term}
          classes={reopening}
          onDone={(outcome) => {
            steps.setOutcome(outcome);
            clear();
          }}
          onClose={() => setReopening(null)}
        />
      )}
    </SectionCard>
  );
}

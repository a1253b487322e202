// The tab on which the office gives a year's classes their titles, credits and weights.
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { useState } from 'react';
import { matches, plural } from '@/lib/text';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { SelectedBar } from '@/ui/SelectedBar';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { useUrlParam } from '@/ui/useUrlParam';
import { throughOutages } from '@/widgets/messages/polling';
import type { ReportTerm } from '../api';
import { creditsApi } from './api';
import { CreditsTable } from './CreditsTable';
import { LastYearsDialog } from './LastYearsDialog';
import { ListingDialog } from './ListingDialog';
import { lastYearsChanges, needsTitle, type CreditedClass } from './listings';
import { ManyDialog } from './ManyDialog';

const FILTERS = [
  {
    value: 'noCredits',
    label: 'With no credits',
    keeps: ({ listing }: CreditedClass) => listing.credits === null && !listing.isLeftOff,
  },
  { value: 'needsTitle', label: 'Needing a title', keeps: needsTitle },
  { value: 'leftOff', label: 'Left off', keeps: ({ listing }: CreditedClass) => listing.isLeftOff },
];

export function CreditsTab({ term }: { term: ReportTerm }) {
  const query = throughOutages(creditsApi.useCreditedClassesQuery(term.id));
  return <Loaded query={query}>{(classes) => <Credits term={term} classes={classes} />}</Loaded>;
}

function Credits({ term, classes }: { term: ReportTerm; classes: CreditedClass[] }) {
  const [search, setSearch] = useFilter('search');
  const [filter, setFilter] = useFilter('listed');
  const [editedId, setEditedId] = useUrlParam('listing', '', { push: true });
  const [checked, setChecked] = useState<ReadonlySet<string>>(new Set());
  const [dialog, setDialog] = useState<'many' | 'lastYears' | null>(null);

  const keeps = FILTERS.find(({ value }) => value === filter)?.keeps ?? (() => true);
  const found = classes
    .filter(keeps)
    .filter(({ name, listing, teachers }) => matches(search, name, listing.title, ...teachers));
  const { shown, pager } = usePagedRows(found);
  const selected = classes.filter(({ id }) => checked.has(id));
  const edited = classes.find(({ id }) => id === editedId);
  const untitled = classes.filter(needsTitle).length;
  const clear = () => setChecked(new Set());
  const close = () => setDialog(null);

  function check(some: CreditedClass[], isOn: boolean) {
    const ids = some.map(({ id }) => id);
    const others = [...checked].filter((id) => !ids.includes(id));
    setChecked(new Set(isOn ? [...others, ...ids] : others));
  }

  function showUntitled() {
    setSearch('');
    setFilter('needsTitle');
  }

  const controls = (
    <>
      {lastYearsChanges(classes).length > 0 && (
        <Button onClick={() => setDialog('lastYears')}>Use Last Year’s</Button>
      )}
      <FilterRow>
        <SearchField
          label="Search classes"
          placeholder="Search"
          value={search}
          onChange={setSearch}
        />
        <FilterSelect
          label="Show"
          allLabel="All classes"
          options={FILTERS}
          value={filter}
          onChange={setFilter}
        />
      </FilterRow>
    </>
  );
  const showButton = (
    <Button size="small" color="inherit" onClick={showUntitled}>
      Show
    </Button>
  );

  return (
    <Stack useFlexGap spacing={2}>
      {untitled > 0 && (
        <Alert severity="warning" action={filter !== 'needsTitle' && showButton}>
          {plural(untitled, 'class needs', 'classes need')} a title. A name that mentions an IEP, a
          504 plan, an accommodation, a disability or special education cannot be printed, and holds
          cards back.
        </Alert>
      )}
      {selected.length > 0 && (
        <SelectedBar label="Selected classes" count={selected.length} onClear={clear}>
          <Button variant="contained" onClick={() => setDialog('many')}>
            Edit Selected
          </Button>
        </SelectedBar>
      )}
      <SectionCard
        flush
        title={`Classes of ${term.year}`}
        subtitle="Give all sections of a course the same title, so that a student who moves between them gets one final grade. An issued card changes only by a correction, and a transcript follows the card issued last."
        action={classes.length > 0 && controls}
      >
        {found.length === 0 ? (
          <NoClasses hasAny={classes.length > 0} />
        ) : (
          <CreditsTable
            shown={shown}
            found={found}
            checked={checked}
            onCheck={check}
            onEdit={setEditedId}
          />
        )}
        <Pager {...pager} />
      </SectionCard>
      {edited && (
        <ListingDialog termId={term.id} edited={edited} onClose={() => setEditedId(null)} />
      )}
      {dialog === 'many' && <ManyDialog classes={selected} onSaved={clear} onClose={close} />}
      {dialog === 'lastYears' && <LastYearsDialog classes={classes} onClose={close} />}
    </Stack>
  );
}

function NoClasses({ hasAny }: { hasAny: boolean }) {
  if (hasAny) return <EmptyState title="No class matches" />;
  return (
    <EmptyState
      icon={<SchoolOutlined />}
      title="No classes in this year"
      text="A class is listed once it has this year’s terms, and is the school’s or has one of the school’s students."
    />
  );
}

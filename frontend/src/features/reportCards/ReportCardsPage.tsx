// The office's page for a term's end: a term picker, and one tab for each job.
import EventNoteOutlined from '@mui/icons-material/EventNoteOutlined';
import { Button, Tab, Tabs } from '@mui/material';
import { useState, type ComponentType } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { formatDay } from '@/lib/dates';
import { useToday, useUser } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useUrlParam } from '@/ui/useUrlParam';
import { throughOutages } from '@/widgets/messages/polling';
import { cardsApi, type ReportTerm } from './api';
import { ClosingTab } from './closing/ClosingTab';
import { CreditsTab } from './credits/CreditsTab';
import { IssuedTab } from './issued/IssuedTab';
import { IssueTab } from './issuing/IssueTab';
import { CardSettingsTab } from './settings/CardSettingsTab';
import { startingTerm } from './startingTerm';

/** A tab has a `TermPanel` if it is about the chosen term, and else a `Panel`. */
type PageTab = { value: string; label: string } & (
  { TermPanel: ComponentType<{ term: ReportTerm }> } | { Panel: ComponentType }
);

const TABS: [PageTab, ...PageTab[]] = [
  { value: 'close', label: 'Close the term', TermPanel: ClosingTab },
  { value: 'issue', label: 'Issue', TermPanel: IssueTab },
  { value: 'issued', label: 'Issued cards', TermPanel: IssuedTab },
  { value: 'credits', label: 'Credits', TermPanel: CreditsTab },
  { value: 'settings', label: 'Card settings', Panel: CardSettingsTab },
];

export default function ReportCardsPage() {
  const terms = throughOutages(cardsApi.useReportTermsQuery(undefined));
  const [askedTab] = useUrlParam('tab');
  const navigate = useNavigate();
  const term = useChosenTerm(terms.data ?? []);
  const tab = TABS.find(({ value }) => value === askedTab) ?? TABS[0];
  const shownTerm = 'TermPanel' in tab ? term : undefined;

  // One list's filters mean nothing to the next, so they are dropped.
  function show(tabName: string, termId?: string) {
    const search = new URLSearchParams({ tab: tabName, ...(termId && { term: termId }) });
    void navigate({ search: search.toString() }, { replace: true });
  }

  return (
    <Page
      title="Report Cards"
      subtitle={
        shownTerm && `${formatDay(shownTerm.term.start)} to ${formatDay(shownTerm.term.end)}`
      }
      primary={
        shownTerm && (
          <FilterSelect
            label="Term"
            value={shownTerm.id}
            options={(terms.data ?? []).map((it) => ({
              value: it.id,
              label: `${it.term.name}, ${it.year}`,
            }))}
            onChange={(id) => show(tab.value, id)}
          />
        )
      }
    >
      <Tabs
        aria-label="Report cards"
        variant="scrollable"
        allowScrollButtonsMobile
        value={tab.value}
        onChange={(_, next: string) => show(next, term?.id)}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {TABS.map(({ value, label }) => (
          <Tab key={value} value={value} label={label} />
        ))}
      </Tabs>
      {'Panel' in tab ? (
        <tab.Panel />
      ) : (
        <Loaded query={terms}>
          {() => (term ? <tab.TermPanel key={term.id} term={term} /> : <NoTerms />)}
        </Loaded>
      )}
    </Page>
  );
}

/** The starting term is chosen once. Issuing its cards would otherwise move the page to the next. */
function useChosenTerm(terms: ReportTerm[]) {
  const [asked] = useUrlParam('term');
  const [startId, setStartId] = useState<string>();
  const today = useToday();
  const start = terms.find(({ id }) => id === startId) ?? startingTerm(terms, today);
  if (start?.id !== startId) setStartId(start?.id);
  return terms.find(({ id }) => id === asked) ?? start;
}

function NoTerms() {
  const isAdministrator = may(useUser(), 'administer');
  return (
    <EmptyState
      icon={<EventNoteOutlined />}
      title="The school has no terms yet"
      text="Report cards need a school calendar with terms. An administrator sets it in School Settings."
      action={
        isAdministrator && (
          <Button variant="contained" component={Link} to="/admin/settings#calendar">
            Set the Calendar
          </Button>
        )
      }
    />
  );
}

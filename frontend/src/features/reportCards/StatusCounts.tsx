// How many cards have each status. A count leads to the tab's list, filtered by it.
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import type { ReportTerm } from './api';
import { tabAddress } from './tabAddress';
import type { Status } from './useStudentFilters';

interface StatusCountsProps<Row> {
  tab: 'issue' | 'issued';
  term: ReportTerm;
  cards: Row[];
  statuses: (Status<NoInfer<Row>> & { caption?: string })[];
}

export function StatusCounts<Row>({ tab, term, cards, statuses }: StatusCountsProps<Row>) {
  return (
    <StatGrid>
      {statuses.map(({ value, label, caption, has }) => (
        <StatCard
          key={value}
          label={label}
          value={cards.filter(has).length.toLocaleString('en-US')}
          caption={caption}
          to={tabAddress(tab, term, value)}
        />
      ))}
    </StatGrid>
  );
}

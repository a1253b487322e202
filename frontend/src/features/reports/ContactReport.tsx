// Who has a guardian linked, when each family was last in touch, and who has not been contacted.
import type { Schemas } from '@/domain/records/records';
import { dayAt, formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import type { Column } from '@/ui/DataTable';
import { Loaded } from '@/ui/Loaded';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { StatusChip } from '@/ui/StatusChip';
import { useIsPhone } from '@/ui/useIsPhone';
import { ReportList } from './ReportList';
import { current, useContactReportQuery } from './reportsApi';
import { EXPORTED_STUDENT, studentColumn } from './studentColumns';
import type { Subset, View } from './view';

type Contact = Schemas['ReportContact'];

const messageDay = ({ lastMessage }: Contact) => lastMessage && dayAt(lastMessage);
const shownDay = (day?: string | null) => (day ? formatDay(day) : 'None');

const SUBSETS: Subset<Contact>[] = [
  { value: 'linked', label: 'Guardian linked', has: ({ guardians }) => guardians > 0 },
  { value: 'unlinked', label: 'No guardian linked', has: ({ guardians }) => guardians === 0 },
  { value: 'contacted', label: 'Contacted', has: (row) => lastContact(row) !== undefined },
  { value: 'none', label: 'Not contacted yet', has: (row) => lastContact(row) === undefined },
];

const COLUMNS: Column<Contact>[] = [
  studentColumn<Contact>(({ guardians }) => `${plural(guardians, 'guardian')} linked`),
  { title: 'Guardians', wideOnly: true, cell: ({ guardians }) => guardians || 'None' },
  { title: 'Last logged', wideOnly: true, cell: ({ lastLogged }) => shownDay(lastLogged) },
  { title: 'Last message', wideOnly: true, cell: (row) => shownDay(messageDay(row)) },
  {
    title: 'Last contacted',
    cell: (row) => {
      const day = lastContact(row);
      return day ? formatDay(day) : <StatusChip label="Not contacted yet" tone="warning" />;
    },
  },
];

function lastContact(contact: Contact) {
  const days = [contact.lastLogged, messageDay(contact)].flatMap((day) => day ?? []);
  return days.sort().at(-1);
}

export function ContactReport({ view }: { view: View }) {
  const query = useContactReportQuery(view.coverage);
  // On a phone the counts follow the list, so that its rows start high on the screen.
  const isPhone = useIsPhone();
  return (
    <Loaded query={current(query)}>
      {(rows) => (
        <>
          {!isPhone && <Counts rows={rows} />}
          <ReportList
            view={view}
            title="Family communication"
            subtitle={`Log entries and messages${view.termName ? ` in ${view.termName}` : ''}. Announcements to a class do not count.`}
            empty="There are no students yet"
            rows={rows}
            rowKey={({ student }) => student.id}
            searched={({ student }) => [student.name, student.sisId]}
            subsets={SUBSETS}
            columns={COLUMNS}
            exported={{
              ...EXPORTED_STUDENT,
              Guardians: ({ guardians }) => guardians,
              'Last logged': ({ lastLogged }) => lastLogged,
              'Last message': messageDay,
            }}
          />
          {isPhone && <Counts rows={rows} />}
        </>
      )}
    </Loaded>
  );
}

function Counts({ rows }: { rows: Contact[] }) {
  return (
    <StatGrid>
      {SUBSETS.map(({ label, has }) => (
        <StatCard
          key={label}
          label={label}
          value={rows.filter(has).length}
          caption={`Of ${plural(rows.length, 'student')}`}
        />
      ))}
    </StatGrid>
  );
}

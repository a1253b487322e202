// The issued cards that the filters find, a page at a time.
import { useNavigate } from 'react-router-dom';
import { formatMoment } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { Pager } from '@/ui/Pager';
import { TextLink } from '@/ui/plain/TextLink';
import { RowMenu } from '@/ui/RowMenu';
import { StatusChip } from '@/ui/StatusChip';
import { usePagedRows } from '@/ui/usePagedRows';
import { useUrlParam } from '@/ui/useUrlParam';
import type { ReportTerm } from '../api';
import { StudentCell } from '../StudentCell';
import { needsPaper, REACH_NAMES, type Delivered } from './delivery';
import { IssuedCardDialog } from './IssuedCardDialog';
import { SignedTick } from './SignedTick';

const shortDay = (moment: string) => formatMoment(moment, 'MMM d');

interface IssuedListProps {
  term: ReportTerm;
  cards: Delivered[];
  found: Delivered[];
}

export function IssuedList({ term, cards, found }: IssuedListProps) {
  const { shown, pager } = usePagedRows(found);
  const [openId, setOpenId] = useUrlParam('card', '', { push: true });
  const navigate = useNavigate();
  const open = cards.find(({ id }) => id === openId);

  const columns: Column<Delivered>[] = [
    { title: 'Student', cell: (card) => <StudentCell student={card} /> },
    {
      title: 'Issued',
      wideOnly: true,
      cell: ({ issuedAt, version }) => (
        <>
          {shortDay(issuedAt)}
          {version > 1 && <Caption>Corrected, version {version}</Caption>}
        </>
      ),
    },
    { title: 'Family', cell: (card) => <FamilyStatus card={card} /> },
    {
      title: 'Signed copy',
      align: 'center',
      cell: (card) => <SignedTick termId={term.id} card={card} />,
    },
  ];

  return (
    <>
      {found.length === 0 ? (
        <EmptyState title="Nothing matches" />
      ) : (
        <DataTable
          label="Issued cards"
          columns={columns}
          rows={shown}
          rowKey={({ id }) => id}
          actions={({ id, studentId, label }) => (
            <RowMenu
              label={`Actions for ${label}`}
              actions={{
                'Open card': () => setOpenId(id),
                Transcript: () => void navigate(`/admin/students/${studentId}/transcript`),
              }}
            />
          )}
        />
      )}
      <Pager {...pager} />
      {open && <IssuedCardDialog card={open} onClose={() => setOpenId(null)} />}
    </>
  );
}

function FamilyStatus({ card }: { card: Delivered }) {
  if (card.acknowledgements.length > 0) {
    const who = card.acknowledgements.map(({ name, at }) => `${name}, ${shortDay(at)}`);
    return (
      <>
        <StatusChip label="Acknowledged" tone="success" wraps />
        <Caption>{who.join('; ')}</Caption>
      </>
    );
  }
  if (card.isSigned) return <StatusChip label="Signed on paper" tone="success" wraps />;
  if (!needsPaper(card)) return <StatusChip label="Not answered" wraps />;
  return (
    <>
      <StatusChip label="Needs paper" tone="warning" wraps />
      <Caption>
        <TextLink to={`/admin/students/${card.studentId}`}>{REACH_NAMES[card.reach]}</TextLink>
      </Caption>
    </>
  );
}

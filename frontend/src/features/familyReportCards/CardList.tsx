// The issued cards of each child, the newest first.
import ChevronRight from '@mui/icons-material/ChevronRight';
import GradingOutlined from '@mui/icons-material/GradingOutlined';
import { Box, Button, Card, List, ListItem, ListItemButton, ListItemText } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatMoment } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { t, tc } from '@/lib/words';
import { EmptyState } from '@/ui/EmptyState';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import type { FamilyCardSummary } from '@/widgets/guardians/reportCardsApi';

const DAY = 'MMM d, yyyy';
const GRID = {
  display: 'grid',
  alignItems: 'start',
  gap: { xs: 1.5, md: 2 },
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
};

export function CardList({ cards }: { cards: FamilyCardSummary[] }) {
  if (cards.length === 0) return <NoCards />;
  const names = new Map(cards.map(({ studentId, studentName }) => [studentId, studentName]));
  const children = [...names].sort(([, a], [, b]) => compareText(a, b));
  return (
    <Box sx={GRID}>
      {children.map(([id, name]) => (
        <SectionCard key={id} flush title={name}>
          <List disablePadding>
            {cards
              .filter(({ studentId }) => studentId === id)
              .map((card) => (
                <CardRow key={card.id} card={card} />
              ))}
          </List>
        </SectionCard>
      ))}
    </Box>
  );
}

function CardRow({ card }: { card: FamilyCardSummary }) {
  const { id, term, year, version, issuedAt, acknowledgedAt } = card;
  const day = formatMoment(issuedAt, DAY);
  const issued = version > 1 ? t('Corrected {day}', { day }) : t('Issued {day}', { day });
  const read =
    acknowledgedAt && tc('report card', 'Read {day}', { day: formatMoment(acknowledgedAt, DAY) });
  return (
    <ListItem disablePadding sx={{ borderTop: 1, borderColor: 'divider' }}>
      <ListItemButton
        component={Link}
        to={`/report-cards/${id}`}
        sx={{ gap: 1, px: 'var(--inset)', borderRadius: 0, outlineOffset: -2 }}
      >
        <ListItemText
          primary={t('{term}, {year}', { term, year })}
          secondary={[issued, read].filter(Boolean).join(' · ')}
          sx={{ overflowWrap: 'anywhere' }}
        />
        {!acknowledgedAt && <StatusChip label={tc('report card', 'New')} tone="info" />}
        <ChevronRight fontSize="small" color="action" />
      </ListItemButton>
    </ListItem>
  );
}

function NoCards() {
  return (
    <Card>
      <EmptyState
        icon={<GradingOutlined />}
        title={t('No report cards yet')}
        text={t(
          'Your child’s report cards appear here once the school has issued them, and has confirmed you as a guardian. If you expected one, ask the school office.',
        )}
        action={
          <Button variant="outlined" component={Link} to="/children">
            {t('See current grades')}
          </Button>
        }
      />
    </Card>
  );
}

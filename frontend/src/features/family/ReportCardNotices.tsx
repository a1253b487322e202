// Tells a guardian which report cards wait to be read, and leads to the earlier ones.
import GradingOutlined from '@mui/icons-material/GradingOutlined';
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { shownName } from '@/domain/classes/shownName';
import { t, tc, tn } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { useFamilyCards, type FamilyCardSummary } from '@/widgets/guardians/reportCardsApi';
import type { Child } from './familyApi';

const NOTICE = {
  alignItems: 'center',
  overflowWrap: 'anywhere',
  '& .MuiAlert-action': { p: 0, pl: 1, mr: 0, flex: 'none' },
};

/** A notice for each child who has a card that the reader has not acknowledged. */
export function ReportCardNotices({ family }: { family: Child[] }) {
  const { data: cards = [], error } = useFamilyCards();
  if (error) return <Caption>{t('New report cards could not be checked for just now.')}</Caption>;
  return family.map((child) => (
    <Notice
      key={child.id}
      name={shownName(child)}
      unread={cards.filter((card) => card.studentId === child.id && !card.acknowledgedAt)}
    />
  ));
}

function wordsForOne(name: string, { term, version }: FamilyCardSummary) {
  const values = { name, term };
  if (version > 1) {
    return {
      news: t('{name}’s corrected report card for {term} is ready.', values),
      action: t('Read {name}’s corrected report card for {term}', values),
    };
  }
  return {
    news: t('{name}’s report card for {term} is ready.', values),
    action: t('Read {name}’s report card for {term}', values),
  };
}

function wordsForSeveral(name: string, count: number) {
  return {
    news: tn(count, '{name} has {count} new report card.', '{name} has {count} new report cards.', {
      name,
    }),
    action: t('Read {name}’s report cards', { name }),
  };
}

function Notice({ name, unread }: { name: string; unread: FamilyCardSummary[] }) {
  const [newest] = unread;
  if (!newest) return null;
  const isOne = unread.length === 1;
  const { news, action } = isOne ? wordsForOne(name, newest) : wordsForSeveral(name, unread.length);
  const read = (
    <Button
      variant="contained"
      component={Link}
      to={isOne ? `/report-cards/${newest.id}` : '/report-cards'}
      aria-label={action}
    >
      {tc('open and read', 'Read')}
    </Button>
  );
  return (
    <Alert severity="info" role="status" icon={<GradingOutlined />} action={read} sx={NOTICE}>
      {news}
    </Alert>
  );
}

/** It is left out until the child has a card. */
export function ReportCardsButton({ child }: { child: Child }) {
  const { data: cards = [] } = useFamilyCards();
  if (!cards.some(({ studentId }) => studentId === child.id)) return null;
  return (
    <Button variant="outlined" component={Link} to="/report-cards">
      {t('Report cards')}
    </Button>
  );
}

// Tells a guardian which report cards wait to be read, and leads to the earlier ones.
import GradingOutlined from '@mui/icons-material/GradingOutlined';
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { shownName } from '@/domain/classes/shownName';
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
  if (error) return <Caption>New report cards could not be checked for just now.</Caption>;
  return family.map((child) => (
    <Notice
      key={child.id}
      name={shownName(child)}
      unread={cards.filter((card) => card.studentId === child.id && !card.acknowledgedAt)}
    />
  ));
}

function Notice({ name, unread }: { name: string; unread: FamilyCardSummary[] }) {
  const [newest] = unread;
  if (!newest) return null;
  const isOne = unread.length === 1;
  const kind = newest.version > 1 ? 'corrected report card' : 'report card';
  const what = isOne ? `${name}’s ${kind} for ${newest.term}` : `${name}’s report cards`;
  const read = (
    <Button
      variant="contained"
      component={Link}
      to={isOne ? `/report-cards/${newest.id}` : '/report-cards'}
      aria-label={`Read ${what}`}
    >
      Read
    </Button>
  );
  return (
    <Alert severity="info" role="status" icon={<GradingOutlined />} action={read} sx={NOTICE}>
      {isOne ? `${what} is ready.` : `${name} has ${unread.length} new report cards.`}
    </Alert>
  );
}

/** It is left out until the child has a card. */
export function ReportCardsButton({ child }: { child: Child }) {
  const { data: cards = [] } = useFamilyCards();
  if (!cards.some(({ studentId }) => studentId === child.id)) return null;
  return (
    <Button variant="outlined" component={Link} to="/report-cards">
      Report cards
    </Button>
  );
}

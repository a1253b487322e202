// Leads to a child's report card for one of this year's terms, if the school has issued it.
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { addDaysTo, dayAt } from '@/lib/dates';
import { t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { useFamilyCards } from '@/widgets/guardians/reportCardsApi';

/** A family's classes have no dates. An older card with the term's name is last year's. */
const SCHOOL_YEAR_DAYS = 300;

export function TermCardLink({ studentId, term }: { studentId: string; term: string }) {
  const { data: cards = [] } = useFamilyCards();
  const earliest = addDaysTo(useToday(), -SCHOOL_YEAR_DAYS);
  const card = cards.find((each) => each.studentId === studentId && each.term === term);
  if (!card || dayAt(card.issuedAt) < earliest) return null;
  return (
    <Link component={RouterLink} to={`/report-cards/${card.id}`}>
      {t('See the {term} report card', { term })}
    </Link>
  );
}

// Stands in place of a card that the school has corrected, and leads to the new one.
import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useFamilyCards } from '@/widgets/guardians/reportCardsApi';

/** `old` is unknown when she came by a saved link. The list then has the new card. */
export function ReplacedCard({ old }: { old?: Schemas['CardSummary'] }) {
  const { data: cards = [] } = useFamilyCards();
  const corrected =
    old &&
    cards.find(
      ({ id, studentId, term, year }) =>
        id !== old.id && studentId === old.studentId && term === old.term && year === old.year,
    );
  return (
    <Alert severity="info">
      <AlertTitle>{t('The school has corrected this report card')}</AlertTitle>
      {t('A new one has taken its place. Please read that one, and confirm that you have.')}
      <Box sx={{ mt: 1.5 }}>
        <Button
          replace
          variant="contained"
          component={Link}
          to={corrected ? `/report-cards/${corrected.id}` : '/report-cards'}
        >
          {corrected ? t('Read the corrected card') : t('See all report cards')}
        </Button>
      </Box>
    </Alert>
  );
}

// Says, before the rollover, that the year's last term has no report cards yet.
import { Alert, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useTermsBeforeRolloverQuery } from './rolloverApi';

export function UnissuedCardsNotice() {
  const { data: terms = [] } = useTermsBeforeRolloverQuery(undefined);
  const last = terms.find(({ isOfThisYear, isLast }) => isOfThisYear && isLast);
  if (!last || last.issued > 0) return null;
  return (
    <Alert severity="info">
      No report cards have been issued for {last.term.name}, the year’s last term. Issue them in{' '}
      <Link component={RouterLink} to={`/admin/report-cards?term=${last.id}`}>
        Report Cards
      </Link>
      . You can still issue them after the new year has started.
    </Alert>
  );
}

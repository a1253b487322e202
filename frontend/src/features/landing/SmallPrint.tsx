// The legal links, for a small screen, which has no footer to hold them.
import { Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { t } from '@/lib/words';

const ROW = { display: { xs: 'flex', lg: 'none' }, justifyContent: 'center', gap: 3, py: 3 };

export function SmallPrint() {
  return (
    <Typography variant="body2" color="textSecondary" sx={ROW}>
      <Link component={RouterLink} to="/terms" color="inherit">
        {t('Terms of Service')}
      </Link>
      <Link component={RouterLink} to="/privacy" color="inherit">
        {t('Privacy Policy')}
      </Link>
    </Typography>
  );
}

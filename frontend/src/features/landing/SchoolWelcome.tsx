// The first screen of a school's own home page: its logo and name, and the way in.
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { worksInOffice } from '@/domain/accounts/roles';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { SchoolLogo } from '@/ui/SchoolLogo';
import { HEADLINE } from './Hero';
import { squaredPaper } from './squaredPaper';

const PANEL = { px: 2.5, py: { xs: 5, md: 9 }, textAlign: 'center', overflowWrap: 'anywhere' };
const BUTTONS = {
  display: 'flex',
  flexDirection: { xs: 'column', sm: 'row' },
  justifyContent: 'center',
  gap: 1.5,
  mt: 4,
};

export function SchoolWelcome({ schoolName }: { schoolName: string }) {
  const user = useUser();
  const home = worksInOffice(user) ? 'Open the Directory' : t('Open Your Dashboard');
  return (
    <Box sx={[squaredPaper, PANEL]}>
      <SchoolLogo height={88} sx={{ mb: 3 }} />
      <Typography variant="h1" dir="auto" sx={HEADLINE}>
        {schoolName}
      </Typography>
      <Typography color="textSecondary" sx={{ mt: 2, fontSize: '1.125rem' }}>
        {t('Lessons, grades and messages for our teachers and families.')}
      </Typography>
      <Box sx={BUTTONS}>
        <Button
          variant="contained"
          size="large"
          component={Link}
          to={user ? '/dashboard' : '/login'}
        >
          {user ? home : t('Sign In')}
        </Button>
        <Button variant="outlined" size="large" component={Link} to="/invitation">
          {t('Enter a Family Code')}
        </Button>
      </Box>
    </Box>
  );
}

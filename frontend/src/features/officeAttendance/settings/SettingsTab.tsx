// How the school takes attendance, and in which classes.
import { Box } from '@mui/material';
import { AskedClassesCard } from './AskedClassesCard';
import { RulesCard } from './RulesCard';

/** The rules come first, since on a phone they would be lost under hundreds of classes. */
const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '23rem minmax(0, 1fr)' },
  alignItems: 'start',
  gap: 2,
};

export function SettingsTab() {
  return (
    <Box sx={COLUMNS}>
      <RulesCard />
      <AskedClassesCard />
    </Box>
  );
}

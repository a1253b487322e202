// Leads between the screens of Special Education.
import { Tab, Tabs } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';

const SCREENS = {
  '/special-education': 'Plans',
  '/special-education/goals': 'Goals',
  '/special-education/check-ins': 'Check-ins',
  '/special-education/caseload': 'My Caseload',
};

export function SectionTabs() {
  const path = useLocation().pathname.replace(/\/$/, '');
  return (
    <Tabs
      aria-label="Special Education"
      value={path}
      sx={{ '& .MuiTab-root': { px: { xs: 1.25, sm: 2 } } }}
    >
      {Object.entries(SCREENS).map(([to, label]) => (
        <Tab key={to} value={to} label={label} component={Link} to={to} />
      ))}
    </Tabs>
  );
}

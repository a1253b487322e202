// The way between the screens of skills and standards, which keeps the class that is shown.
import { Tab, Tabs } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';

const SCREENS = {
  '/student-progress': 'Student Progress',
  '/standards': 'Standards',
  '/standards/coverage': 'Coverage',
  '/standards/sets': 'Sets',
};
const LAYOUT = {
  mt: { xs: -1, md: -1.5 },
  '& .MuiTab-root': { minWidth: 0, px: { xs: 1, sm: 2 } },
};

export function StandardsTabs() {
  const location = useLocation();
  const path = location.pathname.replace(/\/$/, '');
  const classId = new URLSearchParams(location.search).get('class');
  const search = classId ? new URLSearchParams({ class: classId }).toString() : '';
  return (
    <Tabs aria-label="Skills and standards" value={path in SCREENS && path} sx={LAYOUT}>
      {Object.entries(SCREENS).map(([pathname, label]) => (
        <Tab
          key={pathname}
          value={pathname}
          label={label}
          component={Link}
          to={{ pathname, search }}
        />
      ))}
    </Tabs>
  );
}

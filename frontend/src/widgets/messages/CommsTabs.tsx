// The way between the screens of Comms, which keeps the class that is shown.
import { Tab, Tabs } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { plural } from '@/lib/text';
import { useUser } from '@/sync/hooks';
import { CountBadge } from '@/ui/CountBadge';
import { FailedAnnouncementsNotice } from '../announcements/FailedAnnouncementsNotice';
import { useUnreadMessages } from './useUnreadMessages';

type CommsPath = '/messages' | '/announcements' | '/communication' | '/families' | '/conferences';

/** The tabs wrap if they must. MUI's own underline keeps to the last row, so each draws its own. */
const TABS = {
  mt: { xs: -1, md: -1.5 },
  '& [role=tablist]': { flexWrap: 'wrap', justifyContent: { xs: 'space-between', sm: 'start' } },
  '& [role=tab]': { px: { xs: 0.25, sm: 2 }, fontSize: { xs: '0.8125rem', sm: '0.875rem' } },
  '& [aria-selected=true]': { boxShadow: 'inset 0 -2px' },
  '& .MuiTabs-indicator': { display: 'none' },
};

export function CommsTabs({ at }: { at: CommsPath }) {
  const user = useUser();
  const unread = useUnreadMessages();
  const classId = new URLSearchParams(useLocation().search).get('class');
  if (!may(user, 'teach')) return null;

  const search = classId ? new URLSearchParams({ class: classId }).toString() : '';
  const leadingTo = (pathname: CommsPath) => ({
    value: pathname,
    component: Link,
    to: { pathname, search },
  });
  return (
    <>
      <Tabs aria-label="Comms" value={at} sx={TABS}>
        <Tab
          {...leadingTo('/messages')}
          aria-description={unread > 0 ? plural(unread, 'unread message') : undefined}
          sx={{ flexDirection: 'row', gap: 0.75 }}
          label={
            <>
              Messages
              <CountBadge count={unread} />
            </>
          }
        />
        <Tab {...leadingTo('/conferences')} label="Conferences" />
        <Tab {...leadingTo('/announcements')} label="Announcements" />
        <Tab {...leadingTo('/communication')} label="Log" />
        <Tab {...leadingTo('/families')} label="Families" />
      </Tabs>
      {at !== '/announcements' && <FailedAnnouncementsNotice />}
    </>
  );
}

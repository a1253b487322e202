// The way between Messages, Announcements, the log and Families, which keeps the class that is shown.
import { Tab, Tabs } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { plural } from '@/lib/text';
import { useUser } from '@/sync/hooks';
import { CountBadge } from '@/ui/CountBadge';
import { FailedAnnouncementsNotice } from '../announcements/FailedAnnouncementsNotice';
import { useUnreadMessages } from './useUnreadMessages';

type CommsPath = '/messages' | '/announcements' | '/communication' | '/families' | '/conferences';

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
      <Tabs aria-label="Comms" value={at} sx={{ mt: { xs: -1, md: -1.5 } }}>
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

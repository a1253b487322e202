// The first screen after signing in.
import type { ReactNode } from 'react';
import { may } from '@/domain/accounts/roles';
import { selectClasses } from '@/domain/classes/roster';
import { live } from '@/domain/records/live';
import type { Records } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { useClient, useRecords, useToday, useUser } from '@/sync/hooks';
import { useLocalNote } from '@/sync/useBrowserMemory';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { lazyPart } from '@/ui/lazy/lazyPart';
import { Page } from '@/ui/Page';
import { LinkButton } from '@/ui/plain/Button';
import { Switch } from '@/ui/plain/Switch';
import { FollowUpsCard } from './FollowUpsCard';
import { PlanNoticesCard } from './PlanNoticesCard';
import { QuickStartGuide } from './QuickStartGuide';
import { TeacherDashboard } from './TeacherDashboard';
import { useGuideOpening } from './useGuideOpening';

const MailPauseNotice = lazyPart(() => import('@/widgets/mail/MailPauseNotice'));

const StartChoice = lazyPart(() => import('./StartChoice'));

const NEW_ASSIGNMENT = (
  <LinkButton variant="contained" to="/grade-tracker?assignment=new">
    New Assignment
  </LinkButton>
);
const NEW_ANNOUNCEMENT = (
  <LinkButton variant="outlined" to="/messages?announce=new">
    New Announcement
  </LinkButton>
);

function isEmpty(records: Records): boolean {
  const kinds = ['class', 'student', 'lesson'] as const;
  return kinds.every((kind) => live(records, kind).length === 0);
}

interface DashboardPageProps {
  /** What a parent sees. */
  family: ReactNode;
  /** What an administrator sees while she teaches no class. */
  school: ReactNode;
}

export default function DashboardPage({ family, school }: DashboardPageProps) {
  const user = useUser();
  const today = useToday();
  const { isDemo } = useClient();
  const hasNothing = useRecords(isEmpty);
  const hasClasses = useRecords(selectClasses).length > 0;
  const [startedEmpty, setStartedEmpty] = useLocalNote('started-empty');
  const [isPrivate, setPrivate] = useNamesHidden();

  const teaches = may(user, 'teach');
  const administers = may(user, 'administer');
  // The demo gives every role the sample teacher's classes.
  const showsSchool = administers && (isDemo || !hasClasses);
  const isChoosing = teaches && hasNothing && startedEmpty === null;
  const showsDay = teaches && !showsSchool && !isChoosing;
  const guide = useGuideOpening(showsSchool || !isChoosing);
  if (!user) return null;

  return (
    <Page
      title={t('Welcome, {name}', { name: user.name || 'Teacher' })}
      subtitle={formatDay(today, 'EEEE, MMMM d, yyyy')}
      primary={showsDay && hasClasses && NEW_ASSIGNMENT}
      actions={
        showsDay && (
          <>
            <Switch label="Hide names" isOn={isPrivate} onChange={setPrivate} />
            {hasClasses && NEW_ANNOUNCEMENT}
          </>
        )
      }
    >
      {!teaches && family}
      {administers && <MailPauseNotice />}
      {showsSchool && school}
      {showsSchool && !isDemo && (
        <>
          <PlanNoticesCard today={today} />
          <FollowUpsCard today={today} />
        </>
      )}
      {isChoosing && (
        <StartChoice
          title={showsSchool ? 'Do you teach too?' : 'How would you like to start?'}
          teacherId={user.id}
          onStartEmpty={() => setStartedEmpty('yes')}
        />
      )}
      {showsDay && <TeacherDashboard today={today} isPrivate={isPrivate} />}
      {guide.isOpen && <QuickStartGuide role={user.role} onClose={guide.close} />}
    </Page>
  );
}

// A teacher's day: first the work that waits for her, then figures and what is coming.
import { live } from '@/domain/records/live';
import { hasSamples } from '@/domain/sample/hasSamples';
import { plannedDay } from '@/domain/schedule/agenda';
import { useAllRecords } from '@/sync/hooks';
import { lazyPart } from '@/ui/lazy/lazyPart';
import { useHasPainted } from '@/ui/useHasPainted';
import { ClosureOffer } from '@/widgets/calendar/ClosureOffer';
import { AttentionCard } from './AttentionCard';
import styles from './columns.module.css';
import { MessagesCard } from './MessagesCard';
import { Outlook } from './Outlook';
import { ScheduleCard } from './ScheduleCard';
import { ToGradeCard } from './ToGradeCard';

const SampleNotice = lazyPart(() => import('./SampleNotice'));
const TermNotices = lazyPart(() => import('./TermNotices'));

/** `isPrivate` leaves out every child's name and figure, for a projector. */
export function TeacherDashboard({ today, isPrivate }: { today: string; isPrivate?: boolean }) {
  const records = useAllRecords();
  const day = plannedDay(records, today);
  const hasPainted = useHasPainted();
  const hasNotices = live(records, 'class').some(({ termNotices }) => termNotices?.length);
  return (
    <>
      {hasSamples(records) && <SampleNotice />}
      <ClosureOffer />
      {hasNotices && <TermNotices isPrivate={isPrivate} />}
      <div className={styles.columns}>
        <ScheduleCard day={day} />
        <div className={styles.column}>
          <ToGradeCard today={today} />
          <MessagesCard isPrivate={isPrivate} />
        </div>
        <AttentionCard isPrivate={isPrivate} today={today} />
      </div>
      {hasPainted && <Outlook day={day} isPrivate={isPrivate} />}
    </>
  );
}

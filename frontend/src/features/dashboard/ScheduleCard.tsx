// Today's periods and their lessons, in order of time. With no school, those of the next school day.
import clsx from 'clsx';
import { selectClasses } from '@/domain/classes/roster';
import { live } from '@/domain/records/live';
import type { PlannedDay, Slot } from '@/domain/schedule/agenda';
import { scheduleOf } from '@/domain/schedule/Schedule';
import { formatDay } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { LinkButton } from '@/ui/plain/Button';
import { SectionCard } from '@/ui/SectionCard';
import { useSchoolTime } from '@/ui/useSchoolTime';
import { AgendaList } from './AgendaRow';
import { AttendanceLink } from './AttendanceLink';
import { PeriodRow } from './PeriodRow';
import styles from './schedule.module.css';
import { isAskedOn, markOf, nextSchoolDay } from './schoolDay';

export function ScheduleCard({ day }: { day: PlannedDay }) {
  const records = useAllRecords();
  const time = useSchoolTime();
  const classes = selectClasses(records);
  const next = nextSchoolDay(records, day);
  const { date, rotation, slots } = next ?? day;
  const noSchool = day.off ? `No school: ${day.off}` : next && 'No school today';

  // The latest roll call shows how the school takes attendance, without a request for its settings.
  const daily = live(records, 'rollCall').at(-1)?.wholeDay;
  const asked = next ? [] : classes.filter((each) => isAskedOn(records, each, date));
  // A class without a timetable meets on every school day, though it has no period to show.
  const untimed = asked.filter(
    (each) =>
      !each.timetable &&
      scheduleOf(each).meets(date) &&
      !slots.some((it) => it.inClass?.id === each.id),
  );

  function attendanceOf({ inClass, place }: Slot) {
    const ofSlot = asked.find(({ id }) => id === inClass?.id);
    return (
      ofSlot && !(daily && place) && <AttendanceLink inClass={ofSlot} date={date} place={place} />
    );
  }

  const week = (
    <LinkButton size="small" to={`/lesson-planner/week?class=all&of=${date}`}>
      View week
    </LinkButton>
  );
  return (
    <SectionCard title="Today's Schedule" subtitle={noSchool ?? rotation} action={week}>
      {next && (
        <h3 className={styles.nextDay}>
          Next: {[formatDay(date, 'EEEE, MMM d'), rotation].filter(Boolean).join(' · ')}
        </h3>
      )}
      {untimed.map((each) => (
        <div key={each.id} className={clsx(styles.className, styles.untimed)}>
          {each.name}
          <AttendanceLink inClass={each} date={date} />
        </div>
      ))}
      {slots.length === 0 ? (
        <EmptyState
          title="No lessons today"
          action={
            <LinkButton variant="outlined" to="/lesson-planner?lesson=new">
              Plan a lesson
            </LinkButton>
          }
        />
      ) : (
        <AgendaList>
          {slots.map((slot) => (
            <PeriodRow
              key={[slot.inClass?.id, slot.meeting?.start].join()}
              slot={slot}
              date={date}
              mark={next ? null : markOf(slot, slots, time)}
            >
              {attendanceOf(slot)}
            </PeriodRow>
          ))}
        </AgendaList>
      )}
      {classes.length > 0 && !classes.some(({ timetable }) => timetable) && (
        <p className={styles.hint}>
          Your periods show here once your classes have times.
          <LinkButton size="small" to="/lesson-planner/week?schedule=all">
            Set up my schedule
          </LinkButton>
        </p>
      )}
    </SectionCard>
  );
}

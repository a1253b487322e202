// The student's days in each of the teacher's classes, past ones too, and what the office has marked.
import {
  comingOfficeMarks,
  daysByClass,
  markedDays,
  type ClassDays,
} from '@/domain/attendance/acrossClasses';
import { describeDaysInClass } from '@/domain/attendance/printedTotals';
import { formatRate } from '@/domain/attendance/rules';
import { classesEverOf } from '@/domain/gradebook/past';
import type { Standing } from '@/domain/gradebook/standing';
import { formatDay, today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { CardLink, Line, Quiet } from '../parts';
import { CardList } from './CardList';
import { MakeUpOffer } from './MakeUpOffer';
import { detailsOf, nameOfDay, officeWords } from './markWords';
import { MissedWork } from './MissedWork';

interface AttendanceCardProps {
  studentId: string;
  /** In her present classes. */
  standings: Standing[];
}

export function AttendanceCard({ studentId, standings }: AttendanceCardProps) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const whole = useWithArchives(classesEverOf(records, studentId));
  const classes = daysByClass(whole.data ?? records, studentId, settings);
  const coming = comingOfficeMarks(records, studentId, today());

  return (
    <SectionCard
      title="Attendance"
      subtitle="Days in each of your classes, not the whole school day"
    >
      <MakeUpOffer standings={standings} />
      {classes.length === 0 && whole.data && (
        <Quiet>Totals appear once you have taken attendance.</Quiet>
      )}
      {classes.map((each) => (
        <ClassTotals key={each.class.id} {...each} />
      ))}
      <Loaded query={whole} failure="Attendance in archived classes needs the server.">
        {() => null}
      </Loaded>
      <CardList title="From the office" items={coming}>
        {(mark) => (
          <>
            {mark.date === today() ? 'Today' : formatDay(mark.date, 'EEE, MMM d')}:{' '}
            {officeWords(settings, mark)}
          </>
        )}
      </CardList>
      <CardList title="Marked days" items={markedDays(classes)}>
        {({ day, inClass }) => (
          <>
            {formatDay(day.date, 'EEE, MMM d, yyyy')}: {nameOfDay(settings, day)}
            <Caption>{[inClass.name, ...detailsOf(settings, day)].join(' · ')}</Caption>
          </>
        )}
      </CardList>
      <MissedWork standings={standings} />
    </SectionCard>
  );
}

function ClassTotals({ class: { id, archived }, name, totals }: ClassDays) {
  const rate = formatRate(totals.rate);
  return (
    <Line
      end={
        !archived && (
          <CardLink to={`/attendance?class=${id}&tab=register`} about={`of ${name}`}>
            Register
          </CardLink>
        )
      }
    >
      {name}{' '}
      <StatusChip
        label={totals.chronic ? `${rate} · Chronically absent` : `${rate} attendance`}
        tone={totals.chronic ? 'warning' : 'neutral'}
      />
      <Caption>{describeDaysInClass(totals)}</Caption>
    </Line>
  );
}

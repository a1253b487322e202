// The whole school's figures for one day.
import { formatRate, rateOf } from '@/domain/attendance/rules';
import { hasLeftEarly } from '@/domain/attendance/staffDays';
import { plural } from '@/lib/text';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import type { DayList } from './dayList';

const count = (value: number) => value.toLocaleString('en-US');

export function DayFigures({ list: { tally, enrolled, students, classes } }: { list: DayList }) {
  // Before any class has reported, only absences are known, and they would make a rate of 0%.
  const rate = classes.some(({ meeting }) => meeting.isTaken) ? rateOf(tally) : null;
  const awaited = classes.filter(({ isAwaited }) => isAwaited);
  const leavers = students.filter(({ day }) => hasLeftEarly(day));
  return (
    <StatGrid>
      <StatCard
        label="Rate"
        value={formatRate(rate)}
        caption={`${count(tally.recorded)} of ${count(enrolled)} students recorded`}
      />
      <StatCard
        label="Absent"
        value={count(tally.absent)}
        caption={`${count(tally.excused)} excused`}
      />
      <StatCard label="Tardy" value={count(tally.tardy)} />
      <StatCard label="Left early" value={count(leavers.length)} />
      <StatCard
        label="Not reported"
        value={count(awaited.length)}
        caption={`Of ${plural(classes.length, 'class', 'classes')}`}
      />
    </StatGrid>
  );
}

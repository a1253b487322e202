// The report's headline figures, and its attendance from day to day.
import { plural } from '@/lib/text';
import { TrendChart } from '@/ui/chart/TrendChart';
import { SectionCard } from '@/ui/SectionCard';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { scopeInWords, type ViewProps } from './ReportExport';
import { percent } from './tables';

export function Figures({ report: { overall, days }, scope }: ViewProps) {
  const { chronicFromDays } = useAttendanceSettings();
  const count = (figure: number) => figure.toLocaleString('en-US');
  return (
    <StatGrid>
      <StatCard
        label="Average Daily Attendance"
        value={percent(overall.rate)}
        caption={`${plural(overall.students, 'student')}, ${plural(days.length, 'day')}`}
      />
      <StatCard
        label="Chronically Absent"
        value={count(overall.chronic)}
        caption={`Missed 10% or more of at least ${plural(chronicFromDays, 'day')}`}
      />
      <StatCard
        label="Absences"
        value={count(overall.absent)}
        caption={`${count(overall.excused)} excused`}
      />
      <StatCard label="Tardies" value={count(overall.tardy)} caption={scope.basis} />
    </StatGrid>
  );
}

export function DailyChart({ report: { days }, scope }: ViewProps) {
  const points = days.flatMap(({ date, rate }) =>
    rate === null ? [] : { day: date, value: rate },
  );
  return (
    <SectionCard title="Daily attendance" subtitle={scopeInWords(scope)}>
      <TrendChart
        label="The share of students who attended on each day"
        unit="%"
        span={[80, 100]}
        height={160}
        series={[{ name: 'Attendance', points }]}
      />
    </SectionCard>
  );
}

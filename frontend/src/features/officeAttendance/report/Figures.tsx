// The report's headline figures.
import { formatRate } from '@/domain/attendance/rules';
import { plural } from '@/lib/text';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import type { ViewProps } from './ReportExport';

export function Figures({ report: { overall, days }, scope }: ViewProps) {
  const { chronicFromDays } = useAttendanceSettings();
  const count = (figure: number) => figure.toLocaleString('en-US');
  return (
    <StatGrid>
      <StatCard
        label="Average Daily Attendance"
        value={formatRate(overall.rate)}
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

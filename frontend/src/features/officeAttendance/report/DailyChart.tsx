// Attendance from day to day. It is memoized, so that typing a search does not draw it again.
import { memo } from 'react';
import { useToday } from '@/sync/hooks';
import { TrendChart } from '@/ui/chart/TrendChart';
import { SectionCard } from '@/ui/SectionCard';
import type { Report } from './reportApi';

interface DailyChartProps {
  days: Report['days'];
  covered: string;
}

export const DailyChart = memo(function DailyChart({ days, covered }: DailyChartProps) {
  const today = useToday();
  // A day that has little but the office's absences would be drawn as nearly 0%. So would today,
  // until the classes report.
  const most = Math.max(...days.map(({ recorded }) => recorded));
  const ended = days.filter(({ date, recorded }) => date < today && recorded * 2 >= most);
  const points = ended.flatMap(({ date, rate }) =>
    rate === null ? [] : { day: date, value: rate },
  );
  if (points.length === 0) return null;
  const subtitle =
    ended.length < days.length
      ? `${covered} · Only past days on which most students were recorded`
      : covered;
  return (
    <SectionCard title="Daily attendance" subtitle={subtitle}>
      <TrendChart
        label="The share of students who attended on each day"
        unit="%"
        span={[80, 100]}
        height={160}
        series={[{ name: 'Attendance', points }]}
      />
    </SectionCard>
  );
});

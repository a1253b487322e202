// A goal's points, its aim line and its trend. It is plain SVG, because a printout is laid out
// while hidden, and the chart library cannot measure itself there.
import { Box, useTheme } from '@mui/material';
import { trendOf, type Evidence, type Point } from '@/domain/goals/aimLine';
import { rounded, withUnit } from '@/domain/goals/words';
import { daysBetween, formatDay } from '@/lib/dates';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';

const PLOT = { left: 40, right: 390, top: 10, bottom: 140 };
const KEY_LINE = 178;

export function AimChart({ evidence: { measure, points } }: { evidence: Evidence }) {
  const { palette } = useTheme();
  const start = { day: measure.startDate, value: measure.baseline };
  const goal = { day: measure.targetDate, value: measure.target };
  const trend = trendOf(points);
  const all = [start, goal, ...points];
  const days = all.map(({ day }) => day).sort();
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const values = [...all, ...(trend ? [trend.from, trend.to] : [])].map(({ value }) => value);
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];

  const x = (day: string) =>
    PLOT.left + ((PLOT.right - PLOT.left) * daysBetween(first, day)) / daysBetween(first, last);
  const y = (value: number) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const through = (along: Point[]) =>
    along.map(({ day, value }) => `${x(day)},${y(value)}`).join(' ');
  const aim = { stroke: palette.text.secondary, strokeDasharray: '5 4', strokeWidth: 1.5 };
  const fit = { stroke: palette.warning.main, strokeWidth: 2 };

  return (
    <Box
      component="svg"
      role="img"
      aria-label={t('Observations against the aim line: {goal}', { goal: measure.goal })}
      direction="ltr"
      viewBox="0 0 400 188"
      sx={{
        display: 'block',
        width: '100%',
        maxWidth: '28rem',
        fontSize: 12,
        fill: palette.text.secondary,
      }}
    >
      {[low, (low + high) / 2, high].map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line x1={PLOT.left} x2={PLOT.right} stroke={palette.divider} />
          <text x={PLOT.left - 6} dy={4} textAnchor="end">
            {rounded(value)}
          </text>
        </g>
      ))}
      <text x={PLOT.left} y={PLOT.bottom + 18}>
        {isolated(formatDay(first))}
      </text>
      <text x={PLOT.right} y={PLOT.bottom + 18} textAnchor="end">
        {isolated(formatDay(last))}
      </text>
      <polyline points={through([start, goal, { ...goal, day: last }])} fill="none" {...aim} />
      {trend && <polyline points={through([trend.from, trend.to])} {...fit} />}
      {points.map(({ day, value }) => (
        <circle key={day} cx={x(day)} cy={y(value)} r={3.5} fill={palette.primary.main}>
          <title>{`${formatDay(day)}: ${withUnit(measure, value)}`}</title>
        </circle>
      ))}
      <g transform={`translate(${PLOT.left} ${KEY_LINE})`}>
        <circle cx={4} r={3.5} fill={palette.primary.main} />
        <text x={14} dy={4}>
          {t('Observed')}
        </text>
        <line x1={90} x2={113} {...aim} />
        <text x={119} dy={4}>
          {t('Aim line')}
        </text>
        {trend && <line x1={185} x2={208} {...fit} />}
        {trend && (
          <text x={214} dy={4}>
            {t('Trend')}
          </text>
        )}
      </g>
    </Box>
  );
}

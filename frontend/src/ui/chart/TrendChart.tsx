// A line chart over days, with its table one step away. The chart library loads on first use.
import { Box, Button, Typography } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { DataTable } from '@/ui/DataTable';
import { daysOf, describeValue, valuesOn, type Trend } from './trend';

const TrendLines = lazy(() => import('./TrendLines'));

const PANELS = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 19rem), 1fr))',
};

interface TrendChartProps extends Trend {
  /** Gives each series a panel of its own, for lines that would lie on top of each other. */
  apart?: boolean;
}

export function TrendChart({ apart, ...trend }: TrendChartProps) {
  const [showsTable, setShowsTable] = useState(false);
  const series = trend.series.filter(({ points }) => points.length > 0);
  if (series.length === 0) return null;

  return (
    <Box sx={{ minWidth: 0 }}>
      {showsTable ? (
        <TrendTable {...trend} series={series} />
      ) : (
        <Box role="img" aria-label={trend.label}>
          {apart ? <Panels {...trend} series={series} /> : <Lines {...trend} series={series} />}
        </Box>
      )}
      <Box sx={{ textAlign: 'right' }}>
        <Button size="small" onClick={() => setShowsTable(!showsTable)}>
          {showsTable ? t('Show chart') : t('Show table')}
        </Button>
      </Box>
    </Box>
  );
}

function Lines({ height = 240, ...trend }: Trend & { days?: string[] }) {
  return (
    <Suspense fallback={<Box sx={{ height }} />}>
      <TrendLines days={daysOf(trend.series)} {...trend} height={height} />
    </Suspense>
  );
}

function Panels({ height = 150, ...trend }: Trend) {
  const days = daysOf(trend.series);
  return (
    <Box sx={PANELS}>
      {trend.series.map((series, place) => (
        <Box key={place} sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="subtitle2">{series.name}</Typography>
          <Lines {...trend} series={[series]} days={days} height={height} />
        </Box>
      ))}
    </Box>
  );
}

/** One row a value, so that it fits a phone however many series there are. */
function TrendTable(trend: Trend) {
  const rows = daysOf(trend.series)
    .reverse()
    .flatMap((day) =>
      trend.series.flatMap((series) =>
        valuesOn(series, day).map((value) => ({ day, name: series.name, value })),
      ),
    )
    .map((row, place) => ({ ...row, key: String(place) }));
  return (
    <DataTable
      label={trend.label}
      rows={rows}
      rowKey={({ key }) => key}
      columns={[
        { title: t('Date'), cell: ({ day }) => formatDay(day) },
        { title: t('Measure'), cell: ({ name }) => name },
        {
          title: trend.levels ? t('Level') : t('Value'),
          cell: ({ value }) => describeValue(trend, value),
        },
      ]}
    />
  );
}

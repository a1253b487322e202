// The pickers of a report's period, grade and class.
import { Box, TextField } from '@mui/material';
import { GRADE_LEVEL_OPTIONS } from '@/domain/classes/gradeLevels';
import { useToday } from '@/sync/hooks';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { CUSTOM } from './periods';
import type { Report } from './reportApi';
import type { Filters } from './useReportFilters';

interface ReportFiltersProps {
  filters: Filters;
  classes: { value: string; label: string }[];
  /** The period on the screen, from which custom dates start. */
  shown: Report['period'] | undefined;
}

export function ReportFilters({ filters, classes, shown }: ReportFiltersProps) {
  const today = useToday();
  const { query, problems } = filters;

  function choosePeriod(next: string) {
    filters.setPeriod(next);
    filters.setFrom(next === CUSTOM ? (shown?.from ?? today) : '');
    filters.setTo(next === CUSTOM ? (shown?.to ?? today) : '');
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: 1, rowGap: 1.5 }}>
      <FilterRow>
        <FilterSelect
          label="Period"
          options={[...filters.periods, { value: CUSTOM, label: 'Custom dates' }]}
          value={filters.period}
          onChange={choosePeriod}
        />
        <FilterSelect
          label="Filter by grade"
          allLabel="All Grades"
          options={GRADE_LEVEL_OPTIONS}
          value={filters.gradeLevel ?? ''}
          onChange={filters.setGrade}
        />
        <FilterSelect
          label="Filter by class"
          allLabel="All Classes"
          options={classes}
          value={filters.classId}
          onChange={filters.setClassId}
        />
      </FilterRow>
      {filters.period === CUSTOM && (
        <Box sx={{ display: 'flex', gap: 1, width: '100%' }}>
          <DayField
            label="From"
            day={query.from}
            problem={problems.from}
            onChange={filters.setFrom}
          />
          <DayField label="To" day={query.to} problem={problems.to} onChange={filters.setTo} />
        </Box>
      )}
    </Box>
  );
}

interface DayFieldProps {
  label: string;
  day: string | undefined;
  problem: string | undefined;
  onChange: (day: string) => void;
}

function DayField({ label, day = '', problem, onChange }: DayFieldProps) {
  return (
    <TextField
      type="date"
      label={label}
      value={day}
      error={Boolean(problem)}
      helperText={problem}
      onChange={(event) => onChange(event.target.value)}
      sx={{ width: '11rem' }}
      // Without a maximum, browsers take six digits for the year.
      slotProps={{ htmlInput: { max: '2200-12-31' } }}
    />
  );
}

// The Register: one month of a class, for corrections and totals.
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Card, Typography } from '@mui/material';
import { addMonths } from 'date-fns';
import { registerOf } from '@/domain/attendance/register';
import type { Class } from '@/domain/records/records';
import { formatDay, isDay, parseDay, toDay, today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { EmptyState } from '@/ui/EmptyState';
import { HiddenNote } from '@/ui/HiddenNote';
import { IconAction } from '@/ui/IconAction';
import { useUrlParam } from '@/ui/useUrlParam';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { legendOf } from './columnWords';
import { MonthGrid } from './MonthGrid';
import { RegisterExport } from './RegisterExport';

export function RegisterTab({ inClass }: { inClass: Class }) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const [isPrivate, setPrivate] = useNamesHidden();
  const [wanted, setMonth] = useUrlParam('month');
  if (isPrivate)
    return <HiddenNote what="Past marks and totals" onShow={() => setPrivate(false)} />;

  const month = isDay(`${wanted}-01`) ? wanted : today().slice(0, 7);
  const monthName = formatDay(`${month}-01`, 'MMMM yyyy');
  const turn = (by: number) => setMonth(toDay(addMonths(parseDay(`${month}-01`), by)).slice(0, 7));
  const register = registerOf(records, inClass, month, settings);
  const hasStudents = register.rows.length > 0;
  const legend = legendOf(settings);

  return (
    <Card component="section" aria-label={monthName}>
      <Box sx={{ display: 'flex', alignItems: 'center', p: 1 }}>
        <IconAction label="Previous month" onClick={() => turn(-1)}>
          <ChevronLeft />
        </IconAction>
        <Typography
          variant="h4"
          component="h2"
          aria-live="polite"
          align="center"
          sx={{ minWidth: '8.5rem' }}
        >
          {monthName}
        </Typography>
        <IconAction label="Next month" onClick={() => turn(1)}>
          <ChevronRight />
        </IconAction>
        <Box sx={{ flex: 1 }} />
        {hasStudents && (
          <RegisterExport
            register={register}
            title={`${inClass.name}, ${monthName}`}
            filename={`attendance-${month}`}
            legend={legend}
          />
        )}
      </Box>
      {hasStudents ? (
        <>
          <MonthGrid key={month} register={register} settings={settings} />
          <Box sx={{ p: 1.5, color: 'text.secondary', typography: 'caption', '& p': { m: 0 } }}>
            <p>
              Totals are days in this class. Choose a cell, or type a letter in it, to correct it.
            </p>
            <p>{legend} · Underlined: the office’s mark · * Has a note</p>
          </Box>
        </>
      ) : (
        <EmptyState
          title="No students in this class in this month"
          text="Each student gets a row here, with a mark for every meeting."
        />
      )}
    </Card>
  );
}

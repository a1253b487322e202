// The buttons beside a student's day: excuse it, or change or remove the office's mark.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { excusingOf } from '@/domain/attendance/excusing';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import type { StaffDay } from '@/domain/attendance/staffDays';
import type { MenuActions } from '@/ui/ActionMenu';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { RowMenu } from '@/ui/RowMenu';
import type { MarkTarget } from './MarkDialog';
import type { MarkedStudent } from './markForm';
import { useDayChanges } from './useDayChanges';

interface DayActionsProps {
  /** Tells this row's buttons from the other rows': the student's name, or the date. */
  name: string;
  student: MarkedStudent;
  day: StaffDay;
  settings: AttendanceSettings;
  onMark: (target: MarkTarget) => void;
  /** Further items of the menu. */
  others?: MenuActions;
}

export function DayActions({ name, student, day, settings, onMark, others }: DayActionsProps) {
  const { excuse, removeMark } = useDayChanges(student, day);
  const attempt = useAttempt();
  const [isExcusing, setIsExcusing] = useState(false);
  const excusing = excusingOf(settings, day);
  const mark = () => onMark({ student, date: day.date, office: day.office });
  const own: MenuActions = day.office
    ? {
        'Change the office’s mark': mark,
        'Remove the office’s mark': () => attempt({ run: removeMark }),
      }
    : { 'Mark this day': mark };

  function startExcusing() {
    if (!excusing) return;
    setIsExcusing(true);
    attempt({ run: () => excuse(excusing).finally(() => setIsExcusing(false)) });
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', flex: 'none' }}>
      {excusing && (
        <Button
          size="small"
          variant="outlined"
          aria-label={`Excuse ${name}`}
          loading={isExcusing}
          onClick={startExcusing}
        >
          Excuse
        </Button>
      )}
      <RowMenu label={`Actions for ${name}`} actions={{ ...own, ...others }} />
    </Box>
  );
}

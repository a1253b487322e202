// One student's day for staff: what it counts as, the office's mark, and each of her periods.
import { Box } from '@mui/material';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import {
  dayInWords,
  meetingInWords,
  officeInWords,
  type StaffDay,
} from '@/domain/attendance/staffDays';
import { formatTime } from '@/domain/schedule/agenda';
import { StatusChip } from '@/ui/StatusChip';

interface DayProps {
  day: StaffDay;
  settings: AttendanceSettings;
}

const LINES = { m: 0, p: 0, listStyle: 'none', typography: 'body2', color: 'text.secondary' };
const EXCEPTION = { color: 'text.primary', fontWeight: 550 };

function toneOf({ state, excused }: StaffDay) {
  if (excused || state === null || state === 'present') return 'neutral';
  return state === 'absent' ? 'error' : 'warning';
}

export function DayChip({ day, settings }: DayProps) {
  return <StatusChip label={dayInWords(settings, day)} tone={toneOf(day)} />;
}

export function DayDetails({ day, settings }: DayProps) {
  const { office, meetings } = day;
  return (
    <Box component="ul" sx={LINES}>
      {office && (
        <li>
          Office{office.markedBy && ` (${office.markedBy})`}:{' '}
          <Box component="span" sx={EXCEPTION}>
            {officeInWords(settings, office.mark)}
          </Box>
          <Note text={office.mark.note} />
        </li>
      )}
      {meetings.map((meeting) => (
        <li key={`${meeting.classId} ${meeting.meeting}`}>
          {meeting.startsAt && `${formatTime(meeting.startsAt)} · `}
          {meeting.className}:{' '}
          <Box
            component="span"
            sx={[meeting.state !== 'present' && !meeting.byOffice && EXCEPTION]}
          >
            {meetingInWords(settings, day, meeting)}
          </Box>
          <Note text={meeting.mark?.note} />
        </li>
      ))}
    </Box>
  );
}

function Note({ text }: { text?: string | null }) {
  if (!text) return null;
  return (
    <>
      {' · '}
      <q>{text}</q>
    </>
  );
}

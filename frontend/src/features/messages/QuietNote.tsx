// Tells a guardian of her teachers' quiet hours, in her own time. Only a teacher's mail waits.
import { Box } from '@mui/material';
import type { Thread } from '@/domain/families/threads';
import type { Schemas } from '@/domain/records/records';
import { formatMoment } from '@/lib/dates';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { clockTime, momentIn } from './times';

export function QuietNote({ thread, isOffline }: { thread: Thread; isOffline: boolean }) {
  const { quietHours = [] } = thread;
  if (quietHours.length === 0) return null;
  return (
    <Box sx={{ mb: 1 }}>
      {quietHours.map((quiet, place) => (
        <Caption key={place}>
          {hoursInWords(quiet)} {!isOffline && waitInWords(quiet)}
        </Caption>
      ))}
    </Box>
  );
}

function hoursInWords({ teacherName: name, hours }: Schemas['TeachersQuiet']): string {
  const here = (time: string) => clockTime(momentIn(hours.timeZone, time, Date.now()));
  const values = { name, from: here(hours.from), until: here(hours.until) };
  return hours.weekends
    ? t('{name} has quiet hours from {from} to {until}, and on weekends.', values)
    : t('{name} has quiet hours from {from} to {until}.', values);
}

function waitInWords({ quietUntil }: Schemas['TeachersQuiet']): string {
  if (!quietUntil || Date.parse(quietUntil) <= Date.now()) return '';
  const time = formatMoment(quietUntil, 'EEEE h:mm a');
  return t('Your message arrives now, but any email about it waits until {time}.', { time });
}

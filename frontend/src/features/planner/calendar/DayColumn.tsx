// One day of the week view: a column on a wide screen, a band on a narrow one.
import Add from '@mui/icons-material/Add';
import { Box, Typography } from '@mui/material';
import type { PlannedDay } from '@/domain/schedule/agenda';
import { formatDay, today } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { IconAction } from '@/ui/IconAction';
import { usePlanner } from '../usePlanner';
import { dayName, DayOff, DayTarget, DueWork, EmptyMeeting } from './DayParts';
import { LessonTile } from './LessonTile';

const COLUMN = {
  px: { xs: 2, lg: 1 },
  py: 1,
  '& + *': { borderLeft: { lg: '1px solid' }, borderLeftColor: { lg: 'divider' } },
};

export function DayColumn({ day }: { day: PlannedDay }) {
  const { plan } = usePlanner();
  const { date, rotation, slots } = day;
  const isToday = date === today();
  return (
    <DayTarget day={day} spacing={1} sx={COLUMN}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <Box sx={{ pl: { lg: 0.5 }, whiteSpace: 'nowrap' }}>
          <Typography variant="h6" component="h3" color={isToday ? 'primary' : undefined}>
            {formatDay(date, 'EEE')}
          </Typography>
          <Caption>
            {isToday ? 'Today' : formatDay(date, 'MMM d')}
            {rotation && ` · ${rotation}`}
          </Caption>
        </Box>
        <IconAction label={`Plan a lesson on ${dayName(date)}`} onClick={() => plan(date)}>
          <Add />
        </IconAction>
      </Box>
      <DayOff day={day} />
      {slots.flatMap(({ inClass, meeting, lessons }) =>
        inClass && meeting && lessons.length === 0 ? (
          <EmptyMeeting key={inClass.id} date={date} inClass={inClass} meeting={meeting} />
        ) : (
          lessons.map((lesson) => <LessonTile key={lesson.id} lesson={lesson} meeting={meeting} />)
        ),
      )}
      <DueWork day={day} />
    </DayTarget>
  );
}

// The gradebook's calendar, edited at once for the classes that have the same one.
import { Typography } from '@mui/material';
import { calendarOf } from '@/domain/calendar';
import { selectAgreedClasses } from '@/domain/schedule/agreed';
import { sharingCalendar } from '@/domain/schedule/ownChanges';
import { CalendarList } from '@/sync/calendar/CalendarList';
import { OwnCalendarDialog } from '@/sync/calendar/OwnCalendarDialog';
import { useRecords } from '@/sync/hooks';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';

export function SharedCalendarDialog({ onClose }: { onClose: () => void }) {
  const classes = useRecords(selectAgreedClasses);
  const [classId] = useUrlParam('class');
  const model = classes.find(({ id }) => id === classId) ?? classes[0];
  if (!model) return null;

  const calendar = calendarOf(model);
  if (calendar.ofSchool) {
    return (
      <ViewDialog title="School Calendar" onClose={onClose}>
        <Typography sx={{ mb: 2 }}>
          An administrator keeps this calendar for every class.
        </Typography>
        <CalendarList calendar={calendar} />
      </ViewDialog>
    );
  }

  const sharing = sharingCalendar(classes, model);
  const whose =
    sharing.length < classes.length
      ? sharing.map(({ name }) => name).join(', ')
      : 'all your classes';
  return (
    <OwnCalendarDialog
      title={`Calendar of ${whose}`}
      model={model}
      classes={sharing}
      onClose={onClose}
    />
  );
}

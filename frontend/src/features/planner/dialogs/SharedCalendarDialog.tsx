// The gradebook's calendar, edited at once for the classes that have the same one.
import { Typography } from '@mui/material';
import { calendarOf, type Calendar } from '@/domain/calendar';
import { update } from '@/domain/edits';
import { checkKeepsLockedTerms } from '@/domain/lockedTerms';
import { selectClasses } from '@/domain/roster';
import { CalendarDialog } from '@/sync/calendar/CalendarDialog';
import { CalendarList } from '@/sync/calendar/CalendarList';
import { useAllRecords, useSave } from '@/sync/hooks';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';

/** The server may give the same fields in another order. */
function spelled({ terms, daysOff, ofSchool }: Calendar): string {
  const spans = [terms, daysOff].map((list) =>
    list.map(({ name, start, end }) => [name, start, end]),
  );
  return JSON.stringify([spans, terms.map(({ id }) => id), ofSchool ?? false]);
}

export function SharedCalendarDialog({ onClose }: { onClose: () => void }) {
  const records = useAllRecords();
  const classes = selectClasses(records);
  const [classId] = useUrlParam('class');
  const save = useSave();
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

  const sharing = classes.filter((each) => spelled(calendarOf(each)) === spelled(calendar));
  function saveAll(next: Calendar) {
    sharing.forEach((each) => checkKeepsLockedTerms(records, each, next));
    save(...sharing.map(({ id }) => update('class', id, { calendar: next })));
  }
  const whose =
    sharing.length < classes.length
      ? sharing.map(({ name }) => name).join(', ')
      : 'all your classes';
  return (
    <CalendarDialog
      title={`Calendar of ${whose}`}
      draftKey={`calendar:${model.id}`}
      calendar={calendar}
      onSave={saveAll}
      onClose={onClose}
    />
  );
}

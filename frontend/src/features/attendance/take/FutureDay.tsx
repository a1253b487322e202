// A day that has not come: only what the office has entered ahead.
import { Card, List, ListItem, ListItemText } from '@mui/material';
import { everyMember } from '@/domain/attendance/classMeetings';
import { officeWords } from '@/domain/attendance/markWords';
import { officeMarkIn, rollsOf, wasEnrolledOn } from '@/domain/attendance/rolls';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { useAllRecords } from '@/sync/hooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { EmptyState } from '@/ui/EmptyState';
import { HiddenNote } from '@/ui/HiddenNote';
import { SectionCard } from '@/ui/SectionCard';

const NOT_YET = 'Attendance can be taken when the day comes.';

interface FutureDayProps {
  classId: string;
  date: string;
  settings: AttendanceSettings;
}

export function FutureDay({ classId, date, settings }: FutureDayProps) {
  const records = useAllRecords();
  const [isPrivate, setPrivate] = useNamesHidden();
  if (isPrivate) return <HiddenNote what="Planned absences" onShow={() => setPrivate(false)} />;

  const marked = everyMember(records, classId).flatMap(({ id, label, enrollment }) => {
    const office = officeMarkIn(rollsOf(records, classId), id, date);
    return office && wasEnrolledOn(enrollment, date) ? { id, label, office } : [];
  });
  if (marked.length === 0) {
    return (
      <Card>
        <EmptyState title="This day has not come yet" text={NOT_YET} />
      </Card>
    );
  }
  return (
    <SectionCard title="Marked by the office" subtitle={NOT_YET}>
      <List disablePadding>
        {marked.map(({ id, label, office }) => (
          <ListItem key={id} disablePadding>
            <ListItemText primary={label} secondary={officeWords(settings, office)} />
          </ListItem>
        ))}
      </List>
    </SectionCard>
  );
}

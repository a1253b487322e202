// Whether the dashboard asks for a class's attendance. The office decides that for the school's classes.
import { Typography } from '@mui/material';
import { everyMember } from '@/domain/attendance/classMeetings';
import { update } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { useAllRecords, useSave } from '@/sync/hooks';
import { Switch } from '@/ui/plain/Switch';

export function AskedSwitch({ inClass }: { inClass: Class }) {
  const { id, skipsAttendance } = inClass;
  const save = useSave();
  const isSchools = everyMember(useAllRecords(), id).some(({ ofSchool }) => ofSchool);
  if (isSchools) {
    return (
      skipsAttendance && (
        <Typography variant="body2" color="textSecondary">
          The office does not ask for this class’s attendance.
        </Typography>
      )
    );
  }
  return (
    <div>
      <Switch
        label="Ask for this class’s attendance on the dashboard"
        isOn={!skipsAttendance}
        onChange={(isOn) => save(update('class', id, { skipsAttendance: !isOn }))}
      />
    </div>
  );
}

// An unsubmitted mark beside the one that someone saved meanwhile, for the teacher to choose.
import { Alert, Button, Stack } from '@mui/material';
import { studentLabel } from '@/domain/classes/roster';
import type { Marking } from '@/domain/attendance/marking';
import { markingWords } from '@/domain/attendance/markWords';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import type { Pending } from '@/domain/attendance/unsubmitted';
import { useRecords } from '@/sync/hooks';

interface ClashAlertProps {
  clash: Pending;
  settings: AttendanceSettings;
  isPrivate: boolean;
  onChoose: (marking: Marking) => void;
}

export function ClashAlert({ clash, settings, isPrivate, onChoose }: ClashAlertProps) {
  const { studentId, saved, marking } = clash;
  const name = useRecords((records) => studentLabel(records, studentId)) ?? 'A student';

  function inWords(shown: Marking): string {
    if (isPrivate) return markingWords(settings, { state: shown.state });
    return markingWords(settings, shown) + (shown.note ? `, “${shown.note}”` : '');
  }

  return (
    <Alert severity="warning">
      Someone else has marked {name} meanwhile: {inWords(saved)}. Yours is {inWords(marking)}.
      <Stack direction="row" spacing={1} sx={{ mt: 1 }}>
        <Button size="small" variant="outlined" onClick={() => onChoose(saved)}>
          Keep Theirs
        </Button>
        <Button size="small" variant="outlined" onClick={() => onChoose(marking)}>
          Use Mine
        </Button>
      </Stack>
    </Alert>
  );
}

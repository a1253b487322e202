// Offers make-up days while an excused absence has left work that could have them.
import { Alert, Button } from '@mui/material';
import { makeUpsFor } from '@/domain/attendance/makeUp';
import type { Standing } from '@/domain/gradebook/standing';
import { today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useUrlParam } from '@/ui/useUrlParam';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { MakeUpDialog } from './MakeUpDialog';

export function MakeUpOffer({ standings }: { standings: Standing[] }) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const [isOpen, setOpen] = useUrlParam('makeUp');
  const makeUps = standings.flatMap((standing) => makeUpsFor(records, standing, settings, today()));
  const [first] = standings;
  if (!first || makeUps.length === 0) return null;
  return (
    <>
      <Alert severity="info" role="note" sx={{ mb: 1 }}>
        <div>{plural(makeUps.length, 'assignment')} can be made up after an excused absence.</div>
        <Button size="small" variant="outlined" sx={{ mt: 1 }} onClick={() => setOpen('1')}>
          Give make-up days…
        </Button>
      </Alert>
      {isOpen && (
        <MakeUpDialog
          student={first.student}
          standings={standings}
          makeUps={makeUps}
          daysEach={settings.makeUpDays}
          onClose={() => setOpen('')}
        />
      )}
    </>
  );
}

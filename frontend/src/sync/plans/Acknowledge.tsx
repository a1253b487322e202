// Asks a teacher to confirm that she has read a plan, whenever it is new or has changed.
import { Alert, Button } from '@mui/material';
import { create } from '@/domain/edits';
import { awaitsAcknowledgement, entryUnder } from '@/domain/planEntries';
import type { Row } from '@/domain/records';
import { useNotify } from '@/ui/feedback/useNotify';
import { useAllRecords, useSave, useUser } from '../hooks';

export function Acknowledge({ plan }: { plan: Row<'plan'> }) {
  const records = useAllRecords();
  const userId = useUser()?.id ?? '';
  const save = useSave();
  const notify = useNotify();
  if (!awaitsAcknowledgement(records, plan, userId)) return null;

  function acknowledge() {
    save(create('acknowledgement', { ...entryUnder(plan, userId), planVersion: plan.version }));
    notify('Plan acknowledged');
  }

  const action = (
    <Button size="small" color="inherit" onClick={acknowledge}>
      Acknowledge
    </Button>
  );
  return (
    <Alert severity="info" role="status" action={action}>
      This plan is new or has changed. Tell its case manager that you have read it.
    </Alert>
  );
}

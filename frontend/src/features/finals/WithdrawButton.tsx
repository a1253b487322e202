// Marks a student who has left the class Withdrawn.
import { Button } from '@mui/material';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { changeRows, type SheetRow } from './rows';
import { useSheet } from './sheetContext';

export function WithdrawButton({ row }: { row: SheetRow }) {
  const { period, lock } = useSheet();
  const saveWithUndo = useSaveWithUndo();
  // A student whom a teacher moved goes on with the course in another class.
  if (lock || row.figures.standing.enrollment.movedTo) return null;

  function withdraw() {
    const step = changeRows([row], period, () => ({ percent: null, mark: 'withdrawn' }));
    saveWithUndo(step, `${row.name} marked Withdrawn`);
  }

  return (
    <Button size="small" aria-label={`Mark Withdrawn: ${row.name}`} onClick={withdraw}>
      Mark Withdrawn
    </Button>
  );
}

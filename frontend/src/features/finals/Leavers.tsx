// The students who left the class and get nothing from it, unless she marks them Withdrawn.
import { Button, Stack } from '@mui/material';
import { formatDay } from '@/lib/dates';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { changeRows, type SheetRow } from './rows';
import { useSheet } from './sheetContext';

export function Leavers({ leavers }: { leavers: SheetRow[] }) {
  const { period, lock, isPrivate } = useSheet();
  const saveWithUndo = useSaveWithUndo();
  if (leavers.length === 0) return null;

  function withdraw(row: SheetRow) {
    const step = changeRows([row], period, () => ({ percent: null, mark: 'withdrawn' }));
    saveWithUndo(step, `${row.name} marked Withdrawn`);
  }

  return (
    <SectionCard
      title="Left the class"
      subtitle={`They get no ${period.term?.name ?? 'final'} grade from this class.`}
    >
      {leavers.map((row) => {
        const { id, endedOn } = row.figures.standing.enrollment;
        return (
          <Stack key={id} direction="row" sx={{ alignItems: 'center', gap: 2, py: 0.5 }}>
            <div>
              {row.name}
              {endedOn && !isPrivate && <Caption>Left {formatDay(endedOn)}</Caption>}
            </div>
            {!lock && (
              <Button aria-label={`Mark Withdrawn: ${row.name}`} onClick={() => withdraw(row)}>
                Mark Withdrawn
              </Button>
            )}
          </Stack>
        );
      })}
    </SectionCard>
  );
}

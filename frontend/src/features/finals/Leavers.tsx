// The students who left the class and get nothing from it, unless she marks them Withdrawn.
import { Stack } from '@mui/material';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import type { SheetRow } from './rows';
import { useSheet } from './sheetContext';
import { WithdrawButton } from './WithdrawButton';

export function Leavers({ leavers }: { leavers: SheetRow[] }) {
  const { period, isPrivate } = useSheet();
  if (leavers.length === 0) return null;

  return (
    <SectionCard
      title="Left the class"
      subtitle={`They get no ${period.term?.name ?? 'final'} grade from this class.`}
    >
      {leavers.map((row) => {
        const { id, endedOn, movedTo } = row.figures.standing.enrollment;
        return (
          <Stack key={id} direction="row" sx={{ alignItems: 'center', gap: 2, py: 0.5 }}>
            <div>
              {row.name}
              {endedOn && !isPrivate && (
                <Caption>
                  {movedTo ? 'Moved to another class' : 'Left'} {formatDay(endedOn)}
                </Caption>
              )}
            </div>
            <WithdrawButton row={row} />
          </Stack>
        );
      })}
    </SectionCard>
  );
}

// Tells the Whole course sheet that a student's calculated grade is not her final, since she left early.
import { Stack } from '@mui/material';
import { isDecided } from '@/domain/gradebook/finals';
import { Caption } from '@/ui/Caption';
import { hasLeftEarly, type SheetRow } from './rows';
import { useSheet } from './sheetContext';
import { WithdrawButton } from './WithdrawButton';

const WHOLE_ROW = {
  flexBasis: '100%',
  gridArea: '5 / 1 / 6 / -1',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 1,
};

export function LeftEarly({ row }: { row: SheetRow }) {
  const { period, isPrivate } = useSheet();
  const { standing, final } = row.figures;
  if (period.term || isPrivate || !hasLeftEarly(standing)) return null;
  const { movedTo } = standing.enrollment;
  if (!movedTo && isDecided(final)) return null;

  return (
    <Stack direction="row" sx={WHOLE_ROW}>
      <Caption>
        {movedTo
          ? 'Moved to another class, which gives the final grade.'
          : 'Left before the course’s end, so gets a final grade only from an override or a mark.'}
      </Caption>
      <WithdrawButton row={row} />
    </Stack>
  );
}

// What follows the last student: the way on to the next class.
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { selectClasses } from '@/domain/classes/roster';
import { useRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SHEET_END } from './focus';
import { useSheet, type FieldName } from './sheetContext';

interface SheetEndProps {
  /** `field` is the one that she was going down, to go on with in that class. */
  onNextClass: (classId: string, field?: FieldName) => void;
  onCheck: () => void;
}

export function SheetEnd({ onNextClass, onCheck }: SheetEndProps) {
  const { inClass, lock } = useSheet();
  const classes = useRecords(selectClasses);
  const [field, setField] = useState<FieldName>();
  const next = classes[classes.findIndex(({ id }) => id === inClass.id) + 1];

  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
      {next && (
        <Button
          id={SHEET_END}
          variant="outlined"
          endIcon={<ArrowForward />}
          onFocus={({ relatedTarget }) =>
            setField((relatedTarget as HTMLElement | null)?.dataset.field as FieldName | undefined)
          }
          onClick={() => onNextClass(next.id, field)}
        >
          Next class: {next.name}
        </Button>
      )}
      {!next && !lock && (
        <Button id={SHEET_END} variant="outlined" onClick={onCheck}>
          Check this class
        </Button>
      )}
      {!lock && (
        <Caption>
          Enter saves and goes to the next student. In a comment, Shift+Enter is a new line and
          Alt+Down opens your comment bank.
        </Caption>
      )}
    </Stack>
  );
}

// Records an observation in place: a value, or how many were correct out of those tried.
import { Box, Button, FormHelperText, TextField } from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { create, remove } from '@/domain/edits';
import { observationsOn } from '@/domain/goals/observations';
import { PERCENT, withUnit } from '@/domain/goals/words';
import { entryUnder } from '@/domain/planEntries';
import { today } from '@/lib/dates';
import { useAllRecords, useSaveWithUndo, useUser } from '@/sync/hooks';
import { OBSERVATION, type MeasuredGoal } from './observationForm';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: 1 };
const NUMBER = { htmlInput: { inputMode: 'decimal' } } as const;
/** Up to so many tries, each possible result has a button. */
const MOST_BUTTONS = 10;

const numberIn = (text: string) => (text.trim() === '' ? null : Number(text));

export function QuickObservation({ plan, measure }: MeasuredGoal) {
  const records = useAllRecords();
  const userId = useUser()?.id ?? '';
  const saveWithUndo = useSaveWithUndo();
  const isPercent = measure.unit === PERCENT;
  const lastTried = observationsOn(records, plan.id, measure).findLast((each) => each.tried)?.tried;
  const [typed, setTyped] = useState({
    value: '',
    tried: String(lastTried ?? ''),
    date: null as string | null,
  });
  const [problem, setProblem] = useState<string>();
  const tried = isPercent ? numberIn(typed.tried) : null;
  const date = typed.date ?? today();
  const hasButtons =
    tried !== null && Number.isInteger(tried) && tried > 0 && tried <= MOST_BUTTONS;

  function record(value: number | null) {
    const { data, error } = OBSERVATION.safeParse({ value, tried, date });
    setProblem(error?.issues[0]?.message);
    if (!data) return;
    const edit = create('observation', {
      ...entryUnder(plan, userId),
      ...data,
      measureId: measure.id,
    });
    const said = tried ? `${data.value} of ${tried}` : withUnit(measure, data.value);
    saveWithUndo({ edits: [edit], undo: [remove('observation', edit.id)] }, `Recorded ${said}`);
    setTyped({ ...typed, value: '' });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    record(numberIn(typed.value));
  }

  const field = (name: keyof typeof typed, width: string) => ({
    value: typed[name],
    autoComplete: 'off',
    sx: { width },
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [name]: target.value }),
  });
  return (
    <form onSubmit={submit}>
      <Box sx={ROW}>
        <TextField
          {...field('value', '4.5rem')}
          label={tried ? 'Correct' : 'Value'}
          slotProps={NUMBER}
        />
        {isPercent && <TextField {...field('tried', '4.5rem')} label="Out of" slotProps={NUMBER} />}
        <TextField {...field('date', '9.5rem')} label="Day" type="date" value={date} />
        <Button type="submit" variant="outlined">
          Record
        </Button>
      </Box>
      {hasButtons && (
        <Box sx={{ ...ROW, mt: 1 }}>
          {Array.from({ length: tried + 1 }, (_, correct) => (
            <Button
              key={correct}
              variant="outlined"
              aria-label={`${correct}/${tried} correct`}
              sx={{ minWidth: 44, px: 1 }}
              onClick={() => record(correct)}
            >
              {correct}/{tried}
            </Button>
          ))}
        </Box>
      )}
      {problem && (
        <FormHelperText error role="alert">
          {problem}
        </FormHelperText>
      )}
    </form>
  );
}

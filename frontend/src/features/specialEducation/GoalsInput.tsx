// A plan's goals in its form. Each row carries its goal's id, so rewording it keeps its measure
// and its standards.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, InputLabel, Stack } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type { TaggedGoal } from '@/domain/goals/goalStandards';
import type { Goal } from '@/domain/goals/measures';
import { describeAim } from '@/domain/goals/words';
import { MAX_PLAN_ITEMS } from '@/domain/specialEducation/studentPlans';
import { newId } from '@/lib/ids';
import { TextInput } from '@/ui/forms/TextInput';
import { IconAction } from '@/ui/IconAction';
import { StandardsInput } from '@/widgets/standards/StandardsInput';

interface Rows {
  goals: TaggedGoal[];
}

export function GoalsInput({ saved }: { saved: Goal[] }) {
  const { fields, append, remove, replace } = useFieldArray<Rows, 'goals', 'key'>({
    name: 'goals',
    keyName: 'key',
  });
  const addButton = useRef<HTMLButtonElement>(null);

  // A stored draft may hold the goals as plain text, without ids. Give them ids.
  const typed: unknown[] = useWatch<Rows, 'goals'>({ name: 'goals' });
  const hasIds = typed.every((row) => typeof row !== 'string');
  useEffect(() => {
    if (!hasIds) replace(withIds(typed.map(String), saved));
  }, [hasIds, replace, saved, typed]);
  if (!hasIds) return null;

  function noteOn(id: string) {
    const measure = saved.find((goal) => goal.id === id)?.measure;
    if (!measure) return undefined;
    return `${describeAim(measure)} Rewording keeps this measure. For a different goal, add a new one.`;
  }

  function removeRow(place: number) {
    remove(place);
    addButton.current?.focus();
  }

  return (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <InputLabel component="legend" sx={{ p: 0 }}>
        Goals
      </InputLabel>
      <Stack spacing={2}>
        {fields.map(({ key, id }, place) => (
          <Box key={key} sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5 }}>
            <Stack useFlexGap spacing={1} sx={{ flex: 1, minWidth: 0 }}>
              <TextInput
                name={`goals.${place}.text`}
                label={`Goal ${place + 1}`}
                helperText={noteOn(id)}
                hideLabel
                wraps
              />
              <StandardsInput
                name={`goals.${place}.standards`}
                label={`Standards of goal ${place + 1}`}
              />
            </Stack>
            <IconAction label={`Remove Goal ${place + 1}`} onClick={() => removeRow(place)}>
              <Close />
            </IconAction>
          </Box>
        ))}
      </Stack>
      <Button
        ref={addButton}
        size="small"
        startIcon={<Add />}
        disabled={fields.length >= MAX_PLAN_ITEMS}
        onClick={() => append({ id: newId(), text: '', standards: [] })}
        sx={{ mt: 0.5 }}
      >
        Add Goal
      </Button>
    </Box>
  );
}

function withIds(wordings: string[], saved: Goal[]): Rows['goals'] {
  return wordings.map((text, place) => {
    const same = wordings.indexOf(text) === place && saved.find((goal) => goal.text === text);
    return { id: same ? same.id : newId(), text, standards: [] };
  });
}

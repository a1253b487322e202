// A criterion's points as a number, for points that none of its ratings has.
import { FormHelperText, TextField } from '@mui/material';
import { useState } from 'react';
import type { Criterion } from '@/domain/rubrics/marks';
import { bestPoints } from '@/domain/rubrics/rubric';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { useOnLeave } from '@/ui/useOnLeave';

interface PointsFieldProps {
  criterion: Criterion;
  points: number | null;
  onGive: (points: number | null) => void;
}

const NUMBER = /^(\d+([.,]\d{0,2})?|[.,]\d{1,2})$/;
const INPUT = { px: 1, py: 0.25, textAlign: 'right' };

export function PointsField({ criterion, points, onGive }: PointsFieldProps) {
  const notify = useNotify();
  /** What she typed, and the points that it was typed over. A rating given since replaces it. */
  const [draft, setDraft] = useState<{ text: string; over: number | null } | null>(null);
  const text = draft?.over === points ? draft.text.trim() : null;
  const best = bestPoints(criterion);
  const typed = text ? Number(text.replace(',', '.')) : null;
  const isRefused = typed !== null && !(NUMBER.test(text ?? '') && typed <= best);
  const problem = `Enter 0 to ${best}, with at most two decimals.`;

  function finish() {
    if (text === null || isRefused) return;
    setDraft(null);
    onGive(typed);
  }

  useOnLeave(() => {
    finish();
    if (!isRefused) return;
    notify({ message: `Not saved: ${text} for ${criterion.title}. ${problem}`, severity: 'error' });
  });

  return (
    <>
      <TextField
        value={text ?? points ?? ''}
        error={isRefused}
        autoComplete="off"
        onChange={(event) => setDraft({ text: event.target.value, over: points })}
        onFocus={(event) => event.target.select()}
        onBlur={finish}
        sx={{ width: '3.75rem', '& .MuiInputBase-root': { minHeight: 0 }, '&& input': INPUT }}
        slotProps={{
          htmlInput: { 'aria-label': `Points for ${criterion.title}`, inputMode: 'decimal' },
        }}
      />
      <Caption>/{best}</Caption>
      {isRefused && (
        <FormHelperText error role="alert" sx={{ width: '100%', textAlign: 'right' }}>
          {problem}
        </FormHelperText>
      )}
    </>
  );
}

// The top of the feedback panel: the score, and the way on to the next student.
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Button } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isGraded, type Result } from '@/domain/gradebook/standing';
import { closedReason } from '@/domain/grading/entry';
import type { Class } from '@/domain/records/records';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { TextInput } from '@/ui/forms/TextInput';
import { ExtraCreditCheck } from '../ExtraCreditCheck';
import { scoreInDoubt, type CellForm } from './cellForm';

interface ScoreFieldsProps {
  inClass: Class;
  result: Result;
  /** Such as 'Student 3 of 28'. */
  position: string;
  /** Called just before the form is saved, to go on afterwards. Absent for the last student. */
  onNext?: () => void;
}

export function ScoreFields({ inClass, result, position, onNext }: ScoreFieldsProps) {
  const { setFocus, trigger } = useFormContext<CellForm>();
  const row = useRef<HTMLDivElement>(null);
  const extra = scoreInDoubt(useAllRecords(), inClass, result, useWatch() as CellForm);
  const hasRetakes = useWatch<CellForm, 'retakes'>({ name: 'retakes' }).length > 0;
  const closed = closedReason(inClass, result);
  const { totalPoints } = result.assignment;

  // With a score already there she has come to write feedback, and her keys must not change it.
  const [startsOnFeedback] = useState(() => isGraded(result.grade));
  useEffect(() => {
    // The dialog focuses its first field just after this effect.
    if (startsOnFeedback) queueMicrotask(() => setFocus('feedback'));
  }, [startsOnFeedback, setFocus]);

  async function saveAndGoOn() {
    if (await trigger()) onNext?.();
    row.current?.closest('form')?.requestSubmit();
  }

  const takeKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) void saveAndGoOn();
  });
  useEffect(() => {
    const form = row.current?.closest('form');
    const listener = (event: KeyboardEvent) => takeKey(event);
    form?.addEventListener('keydown', listener);
    return () => form?.removeEventListener('keydown', listener);
  }, []);

  return (
    <>
      <Box ref={row} sx={{ display: 'flex', alignItems: 'start', gap: 2 }}>
        <TextInput
          name="score"
          label={hasRetakes ? 'First attempt' : 'Score'}
          disabled={closed !== null}
          helperText={closed ?? `Out of ${totalPoints}. Also 85%, B+, 17/20, m or ex.`}
        />
        <Box sx={{ flex: 'none', display: 'grid', justifyItems: 'center', gap: 0.5, mt: 3 }}>
          <Button
            variant="outlined"
            endIcon={<ArrowForward />}
            disabled={!onNext}
            title="Saves, and opens the next student (Ctrl+Enter)"
            onClick={() => void saveAndGoOn()}
          >
            Next student
          </Button>
          <Caption>{position}</Caption>
        </Box>
      </Box>
      {extra !== null && (
        <ExtraCreditCheck
          subject={String(extra)}
          reason={`${extra} is more than the total of ${totalPoints}.`}
        />
      )}
    </>
  );
}

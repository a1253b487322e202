// The feedback panel's retakes, with what they would come to once saved.
import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { courseWork } from '@/domain/gradebook/course';
import type { Result } from '@/domain/gradebook/standing';
import { withChanges } from '@/domain/grading/entry';
import { keptRubric } from '@/domain/grading/keptRubric';
import { MAX_RETAKES } from '@/domain/grading/retakeEntry';
import type { Class } from '@/domain/records/records';
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { DateInput } from '@/ui/forms/DateInput';
import { RowsInput } from '@/ui/forms/RowsInput';
import { TextInput } from '@/ui/forms/TextInput';
import { AttemptsNote } from './AttemptsNote';
import { entryOf, type CellForm } from './cellForm';

export function RetakesInput({ inClass, result }: { inClass: Class; result: Result }) {
  const entry = entryOf(inClass, result, useWatch() as CellForm);
  const changes = entry.problem === undefined ? entry.changes : {};
  const rubricNote = keptRubric(result, changes);
  return (
    <>
      <RowsInput
        name="retakes"
        label="Retakes"
        noun="retake"
        max={MAX_RETAKES}
        blank={() => ({ id: newId(), score: '', date: today() })}
      >
        {(prefix) => (
          <>
            <TextInput name={`${prefix}.score`} label="Retake score" inputMode="decimal" />
            <DateInput name={`${prefix}.date`} label="Taken on" />
          </>
        )}
      </RowsInput>
      {entry.problem === undefined && (
        <AttemptsNote
          inClass={inClass}
          work={courseWork(inClass, withChanges(result, changes), today())}
        />
      )}
      {rubricNote && <Alert severity="info">{rubricNote}.</Alert>}
    </>
  );
}

// The rubric editor: the fields of `rubricSchema`, for a form dialog.
import Add from '@mui/icons-material/Add';
import { Box, Button, Typography } from '@mui/material';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { plural } from '@/lib/text';
import { isSameValue } from '@/lib/values';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { FieldRow } from '@/ui/forms/FieldRow';
import { TextInput } from '@/ui/forms/TextInput';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { CriterionFields } from './CriterionFields';
import { LevelFields } from './LevelFields';
import { formTotal, inLevels, MAX_CRITERIA, newCriterion, type RubricForm } from './rubricForm';

const SCORINGS = [
  { value: 'levels', label: 'Levels: the same for every criterion' },
  { value: 'points', label: 'Points: each criterion has its own' },
];

const TO_LEVELS = {
  title: 'Change to levels?',
  message:
    'Every criterion gets the same levels, worth 1, 2, 3 and so on, in place of its own ratings and points. The descriptions stay.',
  confirmLabel: 'Use Levels',
};

/** `classId` is the class whose standards are offered first. */
export function RubricFields({ classId }: { classId?: string }) {
  const { getValues, setValue } = useFormContext<RubricForm>();
  const criteria = useFieldArray<RubricForm, 'criteria'>({ name: 'criteria' });
  const scoring = useWatch<RubricForm, 'scoring'>({ name: 'scoring' });
  const confirm = useConfirm();
  const count = criteria.fields.length;

  async function changeToLevels() {
    const levelled = inLevels(getValues('criteria'));
    if (!isSameValue(levelled, getValues('criteria')) && !(await confirm(TO_LEVELS))) return;
    criteria.replace(levelled);
    setValue('scoring', 'levels');
  }

  function add() {
    const added = newCriterion(getValues('criteria').at(-1)?.ratings ?? []);
    criteria.append(added, { focusName: `criteria.${count}.title` });
  }

  return (
    <>
      <FieldRow>
        <TextInput name="title" label="Title" />
        <LabelledSelect
          label="Scored in"
          value={scoring}
          options={SCORINGS}
          onChange={(next) =>
            next === 'levels' ? void changeToLevels() : setValue('scoring', 'points')
          }
        />
      </FieldRow>
      {scoring === 'levels' && <LevelFields onReplace={criteria.replace} />}
      {criteria.fields.map(({ id }, place) => (
        <CriterionFields
          key={id}
          place={place}
          count={count}
          isInLevels={scoring === 'levels'}
          classId={classId}
          onMove={(to) => criteria.move(place, to)}
          onRemove={() => criteria.remove(place)}
        />
      ))}
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Button startIcon={<Add />} disabled={count >= MAX_CRITERIA} onClick={add}>
          Add criterion
        </Button>
        <Total />
      </Box>
    </>
  );
}

function Total() {
  const total = formTotal(useWatch<RubricForm, 'criteria'>({ name: 'criteria' }));
  return <Typography variant="subtitle2">Total: {plural(total, 'point')}</Typography>;
}

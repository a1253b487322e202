// The fields of a transfer course, in the order in which a transcript is read.
import { Box } from '@mui/material';
import { GRADE_LEVEL_OPTIONS } from '@/domain/classes/gradeLevels';
import { today } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { WeightInput } from '@/widgets/reportCards/WeightInput';
import { yearOptions } from './transferForm';

/** The first field is the long one. On a phone it has a line to itself. */
const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1.5,
  '& > *': { flex: '1 1 8rem' },
  '& > :first-of-type': { flex: '3 1 16rem' },
};

/** Each new `round` draws the weight afresh, so that Other… does not stay open. */
export function TransferFields({ round }: { round?: number }) {
  const years = yearOptions(Number(today().slice(0, 4)));
  return (
    <>
      <Box sx={ROW}>
        <TextInput name="school" label="School" />
        <SelectInput name="year" label="School year" options={years} />
        <SelectInput
          name="gradeLevel"
          label="Grade level"
          emptyLabel="Not known"
          options={GRADE_LEVEL_OPTIONS}
        />
      </Box>
      <Box sx={ROW}>
        <TextInput name="title" label="Course" />
        <TextInput name="grade" label="Grade" />
        <TextInput name="credits" label="Credits" type="number" />
        <WeightInput key={round} />
      </Box>
      <Caption>
        The grade is a letter, or P (Pass), NP (No Pass), I (Incomplete), W (Withdrawn) or NG (No
        Grade).
      </Caption>
      <CheckboxInput
        name="countsInGpa"
        label="Counts in the GPA"
        helperText="If not, a passing letter earns only its credits. A mark never counts."
      />
    </>
  );
}

// The levels of a rubric in levels. Each criterion holds them, so a change here goes to all.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, TextField } from '@mui/material';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { IconAction } from '@/ui/IconAction';
import { RATING_COLUMNS } from './ratingColumns';
import { BLANK_RATING, MAX_RATINGS, numbered } from './rubricForm';
import type { CriterionForm, RatingForm, RubricForm } from './rubricForm';

export function LevelFields({ onReplace }: { onReplace: (criteria: CriterionForm[]) => void }) {
  const { getValues, setValue } = useFormContext<RubricForm>();
  const { errors, isSubmitted } = useFormState<RubricForm>();
  const criteria = useWatch<RubricForm, 'criteria'>({ name: 'criteria' });
  const confirm = useConfirm();
  const levels = criteria[0]?.ratings ?? [];

  function rename(place: number, name: string) {
    criteria.forEach(({ ratings }, row) => {
      if (!ratings[place]) return;
      setValue(`criteria.${row}.ratings.${place}.name`, name, { shouldValidate: isSubmitted });
    });
  }

  function changeLevels(change: (ratings: RatingForm[]) => RatingForm[]) {
    const all = getValues('criteria');
    onReplace(all.map((each) => ({ ...each, ratings: numbered(change(each.ratings)) })));
  }

  async function remove(place: number) {
    const isDescribed = criteria.some(({ ratings }) => ratings[place]?.description);
    const message = `Remove level ${levels.length - place}, with its description in every criterion?`;
    const question = { message, confirmLabel: 'Remove', destructive: true };
    if (isDescribed && !(await confirm(question))) return;
    changeLevels((ratings) => ratings.toSpliced(place, 1));
  }

  return (
    <Box role="group" aria-label="Levels">
      <Box sx={RATING_COLUMNS}>
        {levels.map(({ name, points }, place) => {
          const error = errors.criteria?.[0]?.ratings?.[place]?.name?.message;
          const removal = levels.length > 2 && (
            <IconAction label={`Remove level ${points}`} onClick={() => void remove(place)}>
              <Close />
            </IconAction>
          );
          return (
            <TextField
              key={place}
              label={`Level ${points}`}
              value={name}
              autoComplete="off"
              error={Boolean(error)}
              helperText={error}
              onChange={(event) => rename(place, event.target.value)}
              slotProps={{ input: { endAdornment: removal, sx: { pr: 0 } } }}
            />
          );
        })}
      </Box>
      <Button
        size="small"
        startIcon={<Add />}
        disabled={levels.length >= MAX_RATINGS}
        sx={{ mt: 0.5 }}
        onClick={() => changeLevels((ratings) => [...ratings, BLANK_RATING])}
      >
        Add a lower level
      </Button>
    </Box>
  );
}

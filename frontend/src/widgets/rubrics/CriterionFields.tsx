// One criterion in the rubric editor, with its standards and its ratings.
import Add from '@mui/icons-material/Add';
import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Close from '@mui/icons-material/Close';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useFieldArray, useWatch } from 'react-hook-form';
import { FieldRow } from '@/ui/forms/FieldRow';
import { TextInput } from '@/ui/forms/TextInput';
import { IconAction } from '@/ui/IconAction';
import { StandardsInput } from '../standards/StandardsInput';
import { RATING_COLUMNS } from './ratingColumns';
import { BLANK_RATING, MAX_RATINGS, type RatingForm, type RubricForm } from './rubricForm';

type RatingsName = `criteria.${number}.ratings`;

interface CriterionFieldsProps {
  place: number;
  /** How many criteria the rubric has. */
  count: number;
  isInLevels: boolean;
  classId?: string;
  onMove: (to: number) => void;
  onRemove: () => void;
}

const FRAME = { p: 1.5, pt: 0.5, border: 1, borderColor: 'divider', borderRadius: 1 };
const RATING_ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: '5.5rem 1fr auto', sm: '5.5rem 1fr 2fr auto' },
  gridAutoFlow: 'dense',
  alignItems: 'start',
  gap: 1,
};
/** On a phone it has a line of its own. */
const DESCRIPTION = { gridColumn: { xs: '1 / -1', sm: 'auto' }, mb: { xs: 1, sm: 0 } };

export function CriterionFields(props: CriterionFieldsProps) {
  const { place, count, isInLevels, classId, onMove, onRemove } = props;
  const name = `criteria.${place}` as const;
  const which = `criterion ${place + 1}`;
  return (
    <Stack role="group" aria-label={`Criterion ${place + 1}`} useFlexGap spacing={1.5} sx={FRAME}>
      <Box sx={{ display: 'flex', alignItems: 'center', minHeight: 36, mb: -1 }}>
        <Typography variant="h4" component="h3" sx={{ flex: 1 }}>
          Criterion {place + 1}
        </Typography>
        {place > 0 && (
          <IconAction label={`Move ${which} up`} onClick={() => onMove(place - 1)}>
            <ArrowUpward />
          </IconAction>
        )}
        {place < count - 1 && (
          <IconAction label={`Move ${which} down`} onClick={() => onMove(place + 1)}>
            <ArrowDownward />
          </IconAction>
        )}
        {count > 1 && (
          <IconAction label={`Remove ${which}`} onClick={onRemove}>
            <Close />
          </IconAction>
        )}
      </Box>
      <FieldRow>
        <TextInput name={`${name}.title`} label="Name" />
        <TextInput name={`${name}.description`} label="Description" placeholder="Optional" wraps />
      </FieldRow>
      {isInLevels ? (
        <LevelDescriptions name={`${name}.ratings`} />
      ) : (
        <Ratings name={`${name}.ratings`} />
      )}
      <StandardsInput name={`${name}.standards`} label="Standards" classId={classId} />
    </Stack>
  );
}

function LevelDescriptions({ name }: { name: RatingsName }) {
  // The ratings are gone for a moment when their criterion is removed.
  const ratings = useWatch<RubricForm, RatingsName>({ name }) as RatingForm[] | undefined;
  return (
    <Box sx={RATING_COLUMNS}>
      {ratings?.map((rating, place) => (
        <TextInput
          key={place}
          name={`${name}.${place}.description`}
          label={`${rating.points} ${rating.name}`}
          placeholder="What it looks like"
          wraps
        />
      ))}
    </Box>
  );
}

function Ratings({ name }: { name: RatingsName }) {
  const { fields, append, remove } = useFieldArray<RubricForm, RatingsName>({ name });
  return (
    <div>
      <Box aria-hidden sx={{ ...RATING_ROW, mb: 0.5, typography: 'subtitle2' }}>
        <span>Points</span>
        <span>Rating</span>
      </Box>
      <Stack useFlexGap spacing={1}>
        {fields.map(({ id }, place) => (
          <Box key={id} role="group" aria-label={`Rating ${place + 1}`} sx={RATING_ROW}>
            <TextInput name={`${name}.${place}.points`} label="Points" type="number" hideLabel />
            <TextInput name={`${name}.${place}.name`} label="Rating" hideLabel />
            <Box sx={DESCRIPTION}>
              <TextInput
                name={`${name}.${place}.description`}
                label="What it looks like"
                placeholder="What it looks like"
                hideLabel
                wraps
              />
            </Box>
            {fields.length > 1 && (
              <IconAction label={`Remove rating ${place + 1}`} onClick={() => remove(place)}>
                <Close />
              </IconAction>
            )}
          </Box>
        ))}
      </Stack>
      <Button
        size="small"
        startIcon={<Add />}
        disabled={fields.length >= MAX_RATINGS}
        sx={{ mt: 0.5 }}
        onClick={() => append(BLANK_RATING, { focusName: `${name}.${fields.length}.points` })}
      >
        Add rating
      </Button>
    </div>
  );
}

// The fields of the card settings.
import { Box, Stack } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Scale } from '@/domain/grading/letters';
import { DEFAULT_CARD_SETTINGS, pointsFor, type CardSettings } from '@/domain/reportCards/settings';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { RowsInput } from '@/ui/forms/RowsInput';
import { TextInput } from '@/ui/forms/TextInput';
import { SectionCard } from '@/ui/SectionCard';
import { MissingLetters } from './MissingLetters';
import { lettersWithoutPoints, MOST_ROWS, SECTIONS } from './settingsRules';

const CHECKBOXES = { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(14rem, 1fr))' };

export function SettingsFields({ letters }: { letters: Scale }) {
  return (
    <>
      <LettersToAdd letters={letters} />
      <SectionCard title="What a card shows">
        <Box sx={CHECKBOXES}>
          {SECTIONS.map(({ name, label }) => (
            <CheckboxInput key={name} name={`sections.${name}`} label={label} />
          ))}
        </Box>
      </SectionCard>
      <SectionCard title="The school’s words">
        <Stack spacing={2}>
          <TextInput
            multiline
            name="letterhead"
            label="Letterhead"
            helperText="Under the school’s name on cards and transcripts: its address and principal, say."
          />
          <TextInput
            multiline
            name="message"
            label="Message to families"
            helperText="On every card that is issued, until you change it."
          />
        </Stack>
      </SectionCard>
      <SectionCard title="Conduct and effort">
        <RowsInput
          name="ratings"
          label="Ratings, the best first"
          noun="rating"
          helperText="Teachers type the code. Changing it does not change what they have already typed."
          max={MOST_ROWS}
          blank={() => ({ code: '', name: '' })}
        >
          {(prefix) => (
            <>
              <TextInput name={`${prefix}.code`} label="Code" />
              <TextInput name={`${prefix}.name`} label="Name" />
            </>
          )}
        </RowsInput>
      </SectionCard>
      <SectionCard title="Grade points">
        <RowsInput
          name="gradePoints"
          label="What each letter adds to the GPA"
          noun="letter"
          helperText="Issued cards and saved transfer courses keep the points that they have."
          max={MOST_ROWS}
          blank={() => ({ letter: '', points: null })}
        >
          {(prefix) => (
            <>
              <TextInput name={`${prefix}.letter`} label="Letter" />
              <TextInput name={`${prefix}.points`} label="Points" type="number" />
            </>
          )}
        </RowsInput>
      </SectionCard>
    </>
  );
}

function LettersToAdd({ letters }: { letters: Scale }) {
  const { setValue, setFocus } = useFormContext();
  const listed = useWatch<CardSettings, 'gradePoints'>({ name: 'gradePoints' });
  const missing = lettersWithoutPoints(letters, listed);

  function addMissing() {
    const added = missing.map((letter) => ({
      letter,
      points: pointsFor(DEFAULT_CARD_SETTINGS, letter),
    }));
    setValue('gradePoints', [...listed, ...added], { shouldDirty: true });
    // The new rows exist only after the next render.
    requestAnimationFrame(() => setFocus(`gradePoints.${listed.length}.points`));
  }

  return <MissingLetters letters={missing} onAdd={addMissing} />;
}

// What another scale would do: which classes take it, and whose levels move.
import { Alert, Box, Stack, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { ChangedGrades } from '@/widgets/grades/ChangedGrades';
import { OBSTACLES } from './obstacles';

export function ScaleChange({ change }: { change: Schemas['ScalePreview'] }) {
  const { following, heldBack, archived, grades } = change;
  return (
    <Stack spacing={1.5}>
      <Typography variant="body2">
        {plural(following, 'class takes', 'classes take')} the new scale.{' '}
        {archived > 0 &&
          `${plural(archived, 'archived class keeps', 'archived classes keep')} the old one.`}
      </Typography>
      {heldBack.length > 0 && (
        <Alert severity="warning">
          These classes keep their cut-offs and their mastery level. Where the number of levels is
          the same, they take the levels’ names.
          <Box component="ul" sx={{ my: 0.5, pl: 2.5 }}>
            {heldBack.map(({ name, obstacle }, place) => (
              <li key={place}>
                {name}: {OBSTACLES[obstacle]}
              </li>
            ))}
          </Box>
        </Alert>
      )}
      <ChangedGrades ofLevels grades={grades} />
    </Stack>
  );
}

// What a correction would also change on the student's later cards of the year.
import { Stack, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { cardDifferences } from '@/domain/reportCards/differences';
import { DifferenceTable } from './DifferenceTable';

export function LaterCards({ later }: Pick<Schemas['CardPreview'], 'later'>) {
  return later.map(({ issued, card }) => {
    const { id, name = 'later' } = card.terms.at(-1) ?? {};
    return (
      <Stack key={id} spacing={1}>
        <Typography variant="subtitle2" component="h3">
          The {name} card changes too
        </Typography>
        <DifferenceTable
          label={`Old and new values on the ${name} card`}
          differences={cardDifferences(issued, card)}
        />
      </Stack>
    );
  });
}

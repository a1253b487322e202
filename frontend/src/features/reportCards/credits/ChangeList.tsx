// Shows, before saving, what will change in each class.
import { Box, Typography } from '@mui/material';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { changeInWords, type CreditedClass, type Listing } from './listings';

export interface Outcome {
  of: CreditedClass;
  listing: Listing;
  problem?: string;
}

const LIST = { m: 0, mt: 1, p: 0, listStyle: 'none', display: 'grid', gap: 1 };

export function ChangeList({ outcomes }: { outcomes: Outcome[] }) {
  const worded = outcomes.map((each) => ({ ...each, words: changeInWords(each.of, each.listing) }));
  const refused = worded.filter(({ problem }) => problem);
  const changed = worded.filter(({ problem, words }) => !problem && words);
  return (
    <div>
      <Typography role="status" variant="subtitle2" component="div">
        {changed.length === 0
          ? 'No class will change.'
          : `${plural(changed.length, 'class', 'classes')} will change.`}
        {refused.length > 0 && ` ${refused.length} cannot.`}
      </Typography>
      <Box component="ul" sx={LIST}>
        {[...refused, ...changed].map(({ of, problem, words }) => (
          <Box component="li" key={of.id} sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
            {of.name}
            {problem ? (
              <Box sx={{ color: 'error.main' }}>{problem}</Box>
            ) : (
              <Caption>{words}</Caption>
            )}
          </Box>
        ))}
      </Box>
    </div>
  );
}

// Under a list of one term's work: how much is in the other terms, and the way to see it.
import { Box, Button } from '@mui/material';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';

const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  mt: 1,
};

export function OtherTerms({ count, onShow }: { count: number; onShow: () => void }) {
  if (count === 0) return null;
  return (
    <Box sx={ROW}>
      <Caption>{plural(count, 'assignment')} in other terms</Caption>
      <Button size="small" onClick={onShow}>
        Show whole year
      </Button>
    </Box>
  );
}

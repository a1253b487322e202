// The standards that something is tagged with. Each shows its code, and its name on hover.
import { Box, Chip } from '@mui/material';
import { standardLabel, standardTitle, type StandardTag } from '@/domain/standards/tags';
import { wordedTags } from '@/domain/standards/wordedTags';
import { useAllRecords } from '@/sync/hooks';

const ROW = { display: 'flex', flexWrap: 'wrap', gap: 0.5, m: 0, p: 0, minWidth: 0 };

export function StandardChips({ tags = [] }: { tags?: readonly StandardTag[] }) {
  const worded = wordedTags(useAllRecords(), tags);
  const distinct = [...new Map(worded.map((tag) => [tag.id, tag])).values()];
  if (distinct.length === 0) return null;
  return (
    <Box component="ul" aria-label="Standards" sx={ROW}>
      {distinct.map((tag) => (
        <Chip
          key={tag.id}
          component="li"
          size="small"
          variant="outlined"
          label={standardLabel(tag)}
          title={standardTitle(tag)}
          sx={{ maxWidth: 'min(16rem, 100%)' }}
        />
      ))}
    </Box>
  );
}

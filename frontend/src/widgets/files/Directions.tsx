// An assignment's instructions, links and files. It reads no records, so families can see it too.
import { Box, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { AttachmentLink } from './AttachmentLink';

interface DirectionsProps {
  instructions: string | null;
  attachments: readonly Schemas['Attachment'][];
}

const LIST = { display: 'flex', flexWrap: 'wrap', columnGap: 2, m: 0, p: 0, listStyle: 'none' };

export function Directions({ instructions, attachments }: DirectionsProps) {
  if (!instructions && attachments.length === 0) return null;
  return (
    <Box sx={{ display: 'grid', gap: 0.5, minWidth: 0, overflowWrap: 'anywhere' }}>
      {instructions && (
        <Typography variant="body2" sx={{ whiteSpace: 'pre-wrap' }}>
          <span dir="auto">{instructions}</span>
        </Typography>
      )}
      {attachments.length > 0 && (
        <Box component="ul" aria-label={t('Links and files')} sx={LIST}>
          {attachments.map((attachment, place) => (
            <li key={place}>
              <AttachmentLink attachment={attachment} />
            </li>
          ))}
        </Box>
      )}
    </Box>
  );
}

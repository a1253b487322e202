// Something that a person wrote, as plain text under who wrote it and when.
import { Box, Typography } from '@mui/material';
import { formatMoment } from '@/lib/dates';
import { Caption } from './Caption';

interface LetterProps {
  byline: string;
  timestamp: string;
  text: string;
  isReply?: boolean;
}

const REPLY = { pl: 1.5, borderLeft: 2, borderColor: 'primary.main' };

export function Letter({ byline, timestamp, text, isReply }: LetterProps) {
  return (
    <Box sx={{ overflowWrap: 'anywhere', ...(isReply && REPLY) }}>
      <Caption>
        {byline} · {formatMoment(timestamp)}
      </Caption>
      <Typography variant="body2" dir="auto" sx={{ whiteSpace: 'pre-wrap', mt: 0.25 }}>
        {text}
      </Typography>
    </Box>
  );
}

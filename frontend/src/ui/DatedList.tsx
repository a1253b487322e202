// A short list of things to come, each beside a calendar tile of its day.
import { Box, Stack } from '@mui/material';
import { formatDay } from '@/lib/dates';
import { Caption } from './Caption';
import { TextButton } from './TextButton';
import { tint } from './theme/palette';

interface DatedListProps {
  items: { id: string; date: string; title: string; detail: string }[];
  /** Without it the titles are plain text. */
  onOpen?: (id: string) => void;
}

const TILE = { flex: 'none', width: '2.75rem', py: 0.5, borderRadius: 1, textAlign: 'center' };

export function DatedList({ items, onOpen }: DatedListProps) {
  return (
    <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0 }}>
      {items.map(({ id, date, title, detail }) => (
        <Box component="li" key={id} sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
          <Box sx={(theme) => ({ ...tint(theme, 'primary'), ...TILE })}>
            <Box sx={{ typography: 'overline', lineHeight: 1.3 }}>{formatDay(date, 'MMM')}</Box>
            <Box sx={{ typography: 'h4' }}>{formatDay(date, 'd')}</Box>
          </Box>
          <Box sx={{ minWidth: 0, typography: 'body2', overflowWrap: 'anywhere' }}>
            {onOpen ? <TextButton onClick={() => onOpen(id)}>{title}</TextButton> : title}
            <Caption>{detail}</Caption>
          </Box>
        </Box>
      ))}
    </Stack>
  );
}

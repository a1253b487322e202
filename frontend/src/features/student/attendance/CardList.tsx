// A titled list in the Attendance card. It starts short, and is left out when it is empty.
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useShortList } from '@/ui/useShortList';

const AT_FIRST = 4;
const ITEM = { py: 0.5, typography: 'body2', overflowWrap: 'anywhere' };

interface CardListProps<Item> {
  title: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

export function CardList<Item>({ title, items, children }: CardListProps<Item>) {
  const { shown, more } = useShortList(items, AT_FIRST);
  if (items.length === 0) return null;
  return (
    <Box sx={{ mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="subtitle2" component="h3">
          {title}
        </Typography>
        {more}
      </Box>
      <Box component="ul" aria-label={title} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {shown.map((item, place) => (
          <Box component="li" key={place} sx={ITEM}>
            {children(item)}
          </Box>
        ))}
      </Box>
    </Box>
  );
}

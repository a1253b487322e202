// Some students' names in a line, or behind a button if there are many.
import { Box } from '@mui/material';
import { plural } from '@/lib/text';
import { Disclosure } from '@/ui/Disclosure';
import type { Checked } from './checked';

const NAMES_AT_ONCE = 5;

export function StudentNames({ cards }: { cards: Checked[] }) {
  const names = cards.map(({ label }) => label).join(', ');
  if (cards.length <= NAMES_AT_ONCE) return names;
  return (
    <Disclosure what={plural(cards.length, 'student')}>
      <Box sx={{ mb: 1, color: 'text.secondary' }}>{names}</Box>
    </Disclosure>
  );
}

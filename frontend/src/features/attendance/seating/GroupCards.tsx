// Numbered groups with their students' names, for a projector or for paper.
import { Box, Typography } from '@mui/material';
import type { MadeGroups } from '@/domain/seating/groups';

const CARD = { p: 2, border: 1, borderRadius: 1, breakInside: 'avoid' };
/** A name that wraps is indented, so that it does not read as two. */
const NAMES = {
  m: 0,
  pl: '1em',
  textIndent: '-1em',
  listStyle: 'none',
  lineHeight: 1.4,
  overflowWrap: 'anywhere',
};

export function GroupCards(props: Pick<MadeGroups, 'groups'> & { isOnPaper?: boolean }) {
  const { groups, isOnPaper } = props;
  const gridTemplateColumns = `repeat(auto-fill, minmax(${isOnPaper ? 12 : 16}rem, 1fr))`;
  const fontSize = isOnPaper ? '13pt' : 'clamp(1.125rem, 2vw, 1.5rem)';
  return (
    <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns }}>
      {groups.map(({ number, members }) => (
        <Box key={number} sx={{ ...CARD, borderColor: 'var(--connector)' }}>
          <Typography variant="h3" sx={{ mb: 0.5, color: 'var(--primary)' }}>
            Group {number}
          </Typography>
          <Box component="ul" aria-label={`Group ${number}`} sx={{ ...NAMES, fontSize }}>
            {members.map(({ id, label }) => (
              <li key={id}>{label}</li>
            ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

// A class's groups for one standard, each with its students and their figures.
import { Box } from '@mui/material';
import type { Group } from '@/domain/standards/groups';
import { levelTone, type Scale } from '@/domain/standards/scale';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { StatusChip } from '@/ui/StatusChip';

const GROUPS = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 13rem), 1fr))',
};
const GROUP = { p: 1.5, border: 1, borderColor: 'divider', borderRadius: 1, minWidth: 0 };
const SPREAD = { display: 'flex', justifyContent: 'space-between', alignItems: 'baseline', gap: 1 };
const MEMBERS = { m: 0, mt: 1, p: 0, typography: 'body2' };

export function GroupList({ groups, scale }: { groups: Group[]; scale: Scale }) {
  return (
    <Box sx={GROUPS}>
      {groups.map(({ name, level, members }, place) => (
        <Box key={place} sx={GROUP}>
          <Box sx={{ ...SPREAD, whiteSpace: 'nowrap' }}>
            <StatusChip wraps label={name} tone={level ? levelTone(scale, level) : 'neutral'} />
            <Caption>{plural(members.length, 'student')}</Caption>
          </Box>
          <Box component="ul" aria-label={name} sx={MEMBERS}>
            {members.map(({ standing: { student }, result }) => (
              <Box component="li" key={student.id} sx={SPREAD}>
                <Box component="span" sx={{ overflowWrap: 'anywhere' }}>
                  {student.label}
                </Box>
                <Caption>{result.mastery?.value.toFixed(2)}</Caption>
              </Box>
            ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

// What a move does to a student's levels in one class.
import { Alert, AlertTitle, Box } from '@mui/material';
import { whyLocked } from '@/domain/billing/entitlements';
import type { ClassMove } from '@/domain/move/sectionMove';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { orderNotes } from './moveWords';

export function MovedLevels({ move }: { move: ClassMove }) {
  const { evidence, levels, after } = move;
  const { standards, brought, held, unpaid, removed } = evidence;
  const isWhole = levels.length + held.length + removed.length + unpaid === 0;
  const pieces = (count: number) => plural(count, 'piece of evidence', 'pieces of evidence');
  return (
    <Alert severity={isWhole ? 'info' : 'warning'} role="status">
      <AlertTitle>
        {levels.length > 0
          ? plural(levels.length, 'level changes', 'levels change')
          : `No level changes, in ${plural(standards + removed.length, 'standard')}`}
      </AlertTitle>
      {levels.length > 0 && (
        <Box component="ul" sx={{ mt: 0, mb: 0.5, pl: 2.5, overflowWrap: 'anywhere' }}>
          {levels.map(({ standard, from, to }, place) => (
            <li key={place}>
              {standard}: {from} → {to}
            </li>
          ))}
        </Box>
      )}
      {orderNotes(move).map((note) => `${note} `)}
      {brought > 0 && `Apart from the scores, ${pieces(brought)} will be carried over. `}
      {held.length > 0 && `Evidence from held work stays behind: ${inWords(held)}. `}
      {removed.length > 0 &&
        `Evidence for ${inWords(removed)}, which ${after?.class.name} has in its trash, stays behind. `}
      {unpaid > 0 && `${pieces(unpaid)} will stay behind. ${whyLocked('progressMonitoring')}`}
    </Alert>
  );
}

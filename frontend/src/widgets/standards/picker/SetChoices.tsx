// The picker's view of one set: its outline, from which a whole branch can be picked at once.
import { Box, Button } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { MOST_AT_ONCE } from '@/domain/standards/choices';
import { asStandard, leavesOf, type OutlineNode } from '@/domain/standards/outline';
import { standardLabel } from '@/domain/standards/tags';
import { Outline } from '../Outline';
import { useOutline } from '../useOutline';
import { PickBox } from './PickBox';
import type { Picked } from './usePicked';

interface SetChoicesProps {
  outline: Schemas['StandardSetOutline'];
  typed: string;
  picked: Picked;
}

export function SetChoices({ outline: { set, standards }, typed, picked }: SetChoicesProps) {
  const { roots, gradeFilter } = useOutline(standards);

  function allButton(nodes: OutlineNode[], place: string, showsPlace = false) {
    const leaves = leavesOf(nodes).map((leaf) => asStandard(leaf, set.scale));
    if (leaves.length === 0 || leaves.length > MOST_AT_ONCE) return null;
    const hasAll = leaves.every(({ standardId }) => picked.has(standardId));
    const words = `${hasAll ? 'Clear' : 'All'} ${leaves.length.toLocaleString('en-US')}`;
    return (
      <Button
        size="small"
        aria-label={`${words} ${place}`}
        disabled={leaves.every(({ standardId }) => picked.isTaken(standardId))}
        onClick={() => picked.set(leaves, !hasAll)}
        sx={{ flex: 'none' }}
      >
        {words} {showsPlace && place}
      </Button>
    );
  }

  return (
    <div>
      <Box sx={{ display: 'flex', gap: 1, '& > button': { ml: 'auto' } }}>
        {gradeFilter}
        {typed.trim() === '' && allButton(roots, 'in this list', true)}
      </Box>
      <Outline roots={roots} typed={typed}>
        {(node) => (
          <>
            <PickBox standard={asStandard(node, set.scale)} picked={picked} />
            {allButton(node.children, `under ${standardLabel(node.item)}`)}
          </>
        )}
      </Outline>
    </div>
  );
}

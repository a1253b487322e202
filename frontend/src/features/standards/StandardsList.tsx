// A class's standards on a phone, where the grid has no room. Each leads to its students.
import { Box, Button, Stack } from '@mui/material';
import { distributionIn, strandsOf, type ClassLevels } from '@/domain/standards/classLevels';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { shortLabel } from '@/domain/standards/groups';
import { today } from '@/lib/dates';
import type { MenuActions } from '@/ui/ActionMenu';
import { RowMenu } from '@/ui/RowMenu';
import { SectionCard } from '@/ui/SectionCard';
import { StandardText } from '@/widgets/standards/StandardText';
import { DistributionBar } from './DistributionBar';
import type { StandardsView } from './useStandardsView';

const ITEM = { px: 2, py: 1.5, borderTop: 1, borderColor: 'divider' };
const LINE = { display: 'flex', alignItems: 'center', gap: 1, mt: 1 };

interface StandardsListProps {
  levels: ClassLevels;
  standards: ClassStandard[];
  isReadOnly: boolean;
  actionsOf: (standard: ClassStandard) => MenuActions;
  view: StandardsView;
}

export function StandardsList({
  levels,
  standards,
  isReadOnly,
  actionsOf,
  view,
}: StandardsListProps) {
  const verb = isReadOnly ? 'Students' : 'Record';

  function item(standard: ClassStandard) {
    const distribution = distributionIn(levels, standard, today());
    const label = shortLabel(standard);
    return (
      <Box component="li" key={standard.id} sx={ITEM}>
        <StandardText
          standard={standard}
          note={`${distribution.mastered} of ${distribution.total} mastered`}
        />
        <Box sx={LINE}>
          <Box sx={{ mr: 'auto' }}>
            <DistributionBar scale={standard.scale} of={distribution} />
          </Box>
          <Button
            variant="outlined"
            aria-label={`${verb}: ${label}`}
            onClick={() => view.setRecording(standard.standardId)}
          >
            {verb}
          </Button>
          <RowMenu label={`Actions for ${label}`} actions={actionsOf(standard)} />
        </Box>
      </Box>
    );
  }

  return (
    <Stack spacing={1.5}>
      {strandsOf(standards).map((strand) => (
        <SectionCard key={strand.name} flush title={strand.name || 'Other standards'}>
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {strand.standards.map(item)}
          </Box>
        </SectionCard>
      ))}
    </Stack>
  );
}

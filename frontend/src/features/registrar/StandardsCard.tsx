// A student's level in each standard, class by class, as her teachers see it.
import { Stack, Typography } from '@mui/material';
import { rulesOf } from '@/domain/grading/rules';
import { withoutRepeatedStandards } from '@/domain/standards/levelLists';
import { formatDay } from '@/lib/dates';
import { SectionCard } from '@/ui/SectionCard';
import { ShortLevelList } from '@/widgets/grades/LevelList';
import type { StudentRecord } from './api';

function labelOf({ name, endedOn, archived }: StudentRecord['classes'][number]): string {
  if (endedOn) return `${name} (left ${formatDay(endedOn)})`;
  return archived ? `${name} (archived)` : name;
}

export function StandardsCard({ record }: { record: StudentRecord }) {
  const classes = withoutRepeatedStandards(record.classes).filter(
    ({ standards }) => standards.length > 0,
  );
  if (classes.length === 0) return null;
  return (
    <SectionCard title="Standards" subtitle="These levels count held work">
      <Stack spacing={2}>
        {classes.map((each) => (
          <div key={each.id}>
            <Typography variant="subtitle1" component="h3" sx={{ overflowWrap: 'anywhere' }}>
              {labelOf(each)}
            </Typography>
            <ShortLevelList results={each.standards} rule={rulesOf(each).mastery} />
          </div>
        ))}
      </Stack>
    </SectionCard>
  );
}

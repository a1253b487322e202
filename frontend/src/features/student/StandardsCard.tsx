// The student's level in each standard, class by class. It counts held work, as the teacher's grid does.
import { Box, Stack, Typography } from '@mui/material';
import { classesEverOf, isPast, standingLabel, standingsOfStudent } from '@/domain/gradebook/past';
import { rulesOf } from '@/domain/grading/rules';
import { withoutRepeatedStandards } from '@/domain/standards/levelLists';
import { assessedStandards } from '@/domain/standards/results';
import { useAllRecords } from '@/sync/hooks';
import { SectionCard } from '@/ui/SectionCard';
import { ShortLevelList } from '@/widgets/grades/LevelList';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { CardLink } from './parts';

export function StandardsCard({ studentId }: { studentId: string }) {
  const pulled = useAllRecords();
  // The Grades card says so when the archived classes cannot be fetched.
  const records = useWithArchives(classesEverOf(pulled, studentId)).data ?? pulled;
  const all = standingsOfStudent(records, studentId).map((standing) => ({
    standing,
    endedOn: standing.enrollment.endedOn,
    archived: standing.class.archived,
    standards: assessedStandards(records, standing),
  }));
  const classes = withoutRepeatedStandards(all).filter(({ standards }) => standards.length > 0);
  if (classes.length === 0) return null;
  return (
    <SectionCard title="Standards" subtitle="Press a level to see its evidence">
      <Stack spacing={2}>
        {classes.map(({ standing, standards }) => (
          <div key={standing.class.id}>
            <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
              <Typography
                variant="subtitle1"
                component="h3"
                sx={{ flex: 1, overflowWrap: 'anywhere' }}
              >
                {standingLabel(standing)}
              </Typography>
              {!isPast(standing) && (
                <CardLink
                  to={`/standards?class=${standing.class.id}`}
                  about={`in ${standing.class.name}`}
                >
                  Record levels
                </CardLink>
              )}
            </Box>
            <ShortLevelList results={standards} rule={rulesOf(standing.class).mastery} />
          </div>
        ))}
      </Stack>
    </SectionCard>
  );
}

// The groups that a teacher has taken into a lesson, as its class's levels stand now.
import { Button, Stack, Typography } from '@mui/material';
import { standingsIn } from '@/domain/gradebook/gradebook';
import type { Row } from '@/domain/records/records';
import { classLevels, resultsIn } from '@/domain/standards/classLevels';
import { groupingsOf, groupsOf, shortLabel } from '@/domain/standards/groups';
import { today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Covered } from '../projector/Covered';
import { GroupList } from './GroupList';

function cover(show: () => void) {
  return (
    <Button variant="outlined" sx={{ alignSelf: 'flex-start' }} onClick={show}>
      Hide names is on. Show the groups anyway
    </Button>
  );
}

export function LessonGroups({ lesson }: { lesson: Row<'lesson'> }) {
  const records = useAllRecords();
  const groupings = groupingsOf(lesson);
  if (!lesson.classId || groupings.length === 0) return null;
  const levels = classLevels(records, lesson.classId, standingsIn(records, lesson.classId));

  return groupings.map(({ standardId, size }) => {
    const standard = levels.standards.find((each) => each.standardId === standardId);
    if (!standard) return null;
    const groups = groupsOf(resultsIn(levels, standardId), standard.scale, size, today());
    const title = `Groups for ${shortLabel(standard)}`;
    return (
      <Stack key={standardId} component="section" aria-label={title} spacing={1}>
        <div>
          <Typography variant="subtitle2" component="h3">
            {title}
          </Typography>
          <Caption>They follow the students’ levels. Only this class’s teachers see them.</Caption>
        </div>
        <Covered cover={cover}>
          <GroupList groups={groups} scale={standard.scale} />
        </Covered>
      </Stack>
    );
  });
}

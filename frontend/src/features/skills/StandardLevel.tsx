// A student's mastery of one of her classes' standards, leading to its evidence.
import { Box } from '@mui/material';
import type { StudentResult } from '@/domain/standards/classLevels';
import { standardTitle } from '@/domain/standards/tags';
import { Caption } from '@/ui/Caption';
import { TextLink } from '@/ui/plain/TextLink';
import { LevelChip } from '@/widgets/standards/LevelChip';

const LINE = { display: 'flex', alignItems: 'center', gap: 1, py: 0.5, pr: 1, typography: 'body2' };
const TWO_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
};

export function StandardLevel({ standing, result: { standard, mastery } }: StudentResult) {
  const cell = `${standing.student.id}_${standard.standardId}`;
  return (
    <Box sx={LINE}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={TWO_LINES}>
          <TextLink to={`/standards?class=${standard.classId}&cell=${cell}`}>
            {standardTitle(standard)}
          </TextLink>
        </Box>
        {standing.student.classes.length > 1 && <Caption>{standing.class.name}</Caption>}
      </Box>
      <LevelChip scale={standard.scale} mastery={mastery} />
    </Box>
  );
}

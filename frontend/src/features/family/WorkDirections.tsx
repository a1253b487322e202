// The instructions, links, files and blank rubric of one assignment in a family's list.
import { Box } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { Disclosure } from '@/ui/Disclosure';
import { Directions } from '@/widgets/files/Directions';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';

/** About five lines on a phone. Longer instructions would push the next child off the screen. */
const SHORT = 220;

interface WorkDirectionsProps {
  inClass: Schemas['ChildClass'];
  workId: string;
  /** Short directions for tonight's work need no tap. */
  isForTonight?: boolean;
}

export function WorkDirections({ inClass, workId, isForTonight }: WorkDirectionsProps) {
  const found = inClass.directions.find(({ id }) => id === workId);
  if (!found) return null;
  // Scored work has its filled rubric instead, from `WorkMarks`.
  const isScored = inClass.course.work.some(({ id, score }) => id === workId && score !== null);
  return (
    <>
      <Instructions {...found} isForTonight={isForTonight} />
      {found.rubric && !isScored && (
        <Disclosure what={t('the rubric')}>
          <FilledRubric rubric={found.rubric} marks={[]} />
        </Disclosure>
      )}
    </>
  );
}

type InstructionsProps = Schemas['WorkDirections'] & Pick<WorkDirectionsProps, 'isForTonight'>;

function Instructions({ instructions, attachments, isForTonight }: InstructionsProps) {
  if (!instructions && attachments.length === 0) return null;
  const directions = <Directions instructions={instructions} attachments={attachments} />;
  if (isForTonight && (instructions ?? '').length <= SHORT) {
    return <Box sx={{ mt: 0.5 }}>{directions}</Box>;
  }
  const what = t(instructions ? 'instructions' : 'links and files');
  return <Disclosure what={what}>{directions}</Disclosure>;
}

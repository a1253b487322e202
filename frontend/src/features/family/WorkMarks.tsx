// How released work got its score: each attempt if it was retaken, and the filled rubric.
import { Box } from '@mui/material';
import { countedAttempt, retakeSentence } from '@/domain/families/attempts';
import type { CourseWork } from '@/domain/gradebook/course';
import { describeScore } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import type { Rubric, RubricMark } from '@/domain/rubrics/marks';
import { formatDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { Disclosure } from '@/ui/Disclosure';
import { StatusChip } from '@/ui/StatusChip';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';

const ATTEMPTS = { listStyle: 'none', m: 0, mt: 0.75, p: 0, typography: 'body2' };
const ATTEMPT = { display: 'flex', alignItems: 'center', gap: 1, minHeight: 28 };

interface WorkMarksProps {
  inClass: Schemas['ChildClass'];
  work: CourseWork;
}

export function WorkMarks({ inClass, work }: WorkMarksProps) {
  const rubric = inClass.directions.find(({ id }) => id === work.id)?.rubric;
  if (work.score === null) return null;
  if (!work.attempts) return <Marks rubric={rubric} marks={work.rubricMarks ?? []} />;

  const { retakes } = rulesOf(inClass.course);
  const counted = countedAttempt(retakes, work);
  const hasMarks = work.attempts.some(({ rubricMarks }) => rubricMarks.length > 0);
  return (
    <Box sx={{ pl: 1.5, mt: 0.5, borderLeft: 2, borderColor: 'divider' }}>
      <Caption>{retakeSentence(retakes, work)}</Caption>
      <Box
        component="ol"
        aria-label={t('Attempts at {title}', { title: work.title })}
        sx={ATTEMPTS}
      >
        {work.attempts.map(({ date, score, rubricMarks, missing }, place) => (
          <li key={place}>
            <Box sx={ATTEMPT}>
              <Box sx={{ flex: 1 }}>
                {dotted(t('Attempt {number}', { number: place + 1 }), formatDay(date, 'MMM d'))}
              </Box>
              {place === counted && <StatusChip label={t('Counted')} tone="info" />}
              {missing && <span>{t('Missing,')}</span>}
              <span>{describeScore({ score, mark: null, totalPoints: work.totalPoints })}</span>
            </Box>
            {rubricMarks.length > 0 && <Marks rubric={rubric} marks={rubricMarks} />}
          </li>
        ))}
      </Box>
      {!hasMarks && <Marks rubric={rubric} marks={[]} />}
    </Box>
  );
}

/** Work that was given a score without its rubric shows the blank one. */
function Marks({ rubric, marks }: { rubric?: Rubric | null; marks: RubricMark[] }) {
  if (!rubric) return null;
  return (
    <Disclosure what={t('the rubric')}>
      <FilledRubric rubric={rubric} marks={marks} />
    </Disclosure>
  );
}

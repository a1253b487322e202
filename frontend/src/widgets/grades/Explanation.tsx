// A grade in one sentence, with its arithmetic a tap away, what it would take to reach a letter,
// and its course over time.
import { Box, Stack, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { courseIn, courseOverTime, type Course } from '@/domain/gradebook/course';
import { shownIn } from '@/domain/gradebook/shownGrade';
import { gradeSentence } from '@/domain/grading/gradeSentence';
import { roundPercent } from '@/domain/grading/percent';
import { whatItTakes } from '@/domain/grading/reaching';
import { rulesOf } from '@/domain/grading/rules';
import { isolated } from '@/lib/numbers';
import { msg, t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { TrendChart } from '@/ui/chart/TrendChart';
import { Disclosure } from '@/ui/Disclosure';
import { FilterSelect } from '@/ui/FilterSelect';
import { Heading, Lines } from './explanationParts';
import { GradeMath } from './GradeMath';

/** Every family reads the same words, so they do not reveal whether any work is held. */
const UNSCORED_FOR_FAMILY = msg(
  'These figures use only what the teacher has posted. Work with nothing posted counts as still to come until its due date. After that it is left out, and can raise or lower the grade once its score is posted.',
);
const UNSCORED = msg('Work with no score or mark counts as still to come.');

interface ExplanationProps {
  course: Course;
  /** The index of a term. Without one it is the whole course. */
  term?: number | null;
  /** No more work will come, so there is nothing left to reach. */
  isOver?: boolean;
  /** A family's course lacks the work that is past due with nothing posted. */
  isForFamily?: boolean;
}

export function Explanation({ course, term = null, isOver, isForFamily }: ExplanationProps) {
  const part = useMemo(() => courseIn(course, term), [course, term]);
  // No score can change a mark, or a term's grade that was set or carried over.
  const isSettled = part.mark != null || (term !== null && part.override !== null);
  const { decimals } = rulesOf(course);
  const points = useMemo(
    () =>
      courseOverTime(part).map(({ day, percent }) => ({
        day,
        value: roundPercent(percent, decimals),
      })),
    [part, decimals],
  );
  return (
    <Stack spacing={2} sx={{ overflowWrap: 'anywhere' }}>
      <div>
        <Typography gutterBottom>{gradeSentence(course, term)}</Typography>
        <Disclosure what={t('the math')}>
          <GradeMath course={course} term={term} />
        </Disclosure>
      </div>
      {!isOver && !isSettled && (
        <WhatItTakes course={part} note={isForFamily ? UNSCORED_FOR_FAMILY : UNSCORED} />
      )}
      {points.length > 1 && (
        <div>
          <Heading>{t('The grade over time')}</Heading>
          <TrendChart
            label={t('The grade over time')}
            unit="%"
            span={[50, 100]}
            height={180}
            series={[{ name: t('Grade'), points }]}
          />
        </div>
      )}
    </Stack>
  );
}

function WhatItTakes({ course, note }: { course: Course; note: string }) {
  const rules = rulesOf(course);
  const { percent = 0 } = shownIn(course, null);
  const passing = rules.letters.slice(0, -1);
  const [chosen, setChosen] = useState('');
  const target =
    passing.find(({ letter }) => letter === chosen) ??
    passing.findLast(({ from }) => from > percent) ??
    passing[0];
  if (!target) return null;

  return (
    <div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Heading>{t('What would it take to reach')}</Heading>
        <FilterSelect
          label={t('Letter to reach')}
          value={target.letter}
          onChange={setChosen}
          options={passing.map(({ letter, from }) => ({
            value: letter,
            label: isolated(`${letter} (${from}%)`),
          }))}
        />
      </Box>
      <div aria-live="polite">
        <Lines lines={whatItTakes(course, target)} />
      </div>
      {course.override === null && <Caption>{t(note)}</Caption>}
    </div>
  );
}

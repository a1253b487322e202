// What the feedback panel offers for an assignment that has a rubric.
import { Button, Typography } from '@mui/material';
import type { MouseEvent } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Result } from '@/domain/gradebook/standing';
import { attemptLabel, namedAttempts } from '@/domain/rubrics/attempts';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';

/** Saves the form. The scoring panel opens once the form has closed. */
export function ScoreWithRubric({ onOpen }: { onOpen: () => void }) {
  const { trigger } = useFormContext();

  async function open({ currentTarget }: MouseEvent) {
    const form = currentTarget.closest('form');
    if (await trigger()) onOpen();
    form?.requestSubmit();
  }

  return (
    <Button variant="outlined" sx={{ alignSelf: 'start' }} onClick={(event) => void open(event)}>
      Score with rubric
    </Button>
  );
}

/** Each attempt that has marks, for work that can no longer be scored. */
export function FilledAttempts({ result: { assignment, grade } }: { result: Result }) {
  const { rubric } = assignment;
  if (!rubric) return null;
  const attempts = namedAttempts(grade).map((attempt) => {
    return { ...attempt, title: grade.retakes.length > 0 ? attemptLabel(attempt) : rubric.title };
  });
  return attempts
    .filter(({ rubricMarks }) => rubricMarks.length > 0)
    .map(({ id, title, rubricMarks }) => (
      <div key={id}>
        <Typography variant="h4" component="h3">
          {title}
        </Typography>
        <FilledRubric rubric={rubric} marks={rubricMarks} />
      </div>
    ));
}

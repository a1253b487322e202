// Makes the student's scores on some of her assignments count as observations on a goal.
import { Button } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { create, remove } from '@/domain/edits';
import { observationsOn } from '@/domain/goals/observations';
import { PERCENT } from '@/domain/goals/words';
import { selectStandings } from '@/domain/gradebook';
import { entryUnder } from '@/domain/planEntries';
import { formatDay } from '@/lib/dates';
import { useAllRecords, useSave, useUser } from '@/sync/hooks';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import type { MeasuredGoal } from './observationForm';

const SCHEMA = z.object({ ids: z.array(z.string()) });

export function LinkButton({ plan, measure }: MeasuredGoal) {
  const records = useAllRecords();
  const userId = useUser()?.id ?? '';
  const save = useSave();
  const [isOpen, setOpen] = useState(false);
  const links = observationsOn(records, plan.id, measure);
  const linkTo = (id: string) => links.find(({ assignmentId }) => assignmentId === id);
  // A co-teacher's link is hers to remove.
  const work = selectStandings(records)
    .filter(({ student }) => student.id === plan.studentId)
    .flatMap(({ class: inClass, results }) =>
      results.map(({ assignment }) => ({ ...assignment, className: inClass.name })),
    )
    .filter(
      ({ id, totalPoints }) => totalPoints > 0 && (linkTo(id)?.authorId ?? userId) === userId,
    );
  if (measure.unit !== PERCENT || work.length === 0) return null;

  function submit({ ids }: z.infer<typeof SCHEMA>) {
    const edits = work.flatMap(({ id, dueDate }) => {
      const link = linkTo(id);
      if (link) return ids.includes(id) ? [] : remove('observation', link.id);
      const fields = { measureId: measure.id, assignmentId: id, date: dueDate };
      return ids.includes(id)
        ? create('observation', { ...entryUnder(plan, userId), ...fields })
        : [];
    });
    save(...edits);
  }

  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        Link assignments
      </Button>
      {isOpen && (
        <FormDialog
          title="Link Assignments"
          schema={SCHEMA}
          defaultValues={{ ids: work.map(({ id }) => id).filter(linkTo) }}
          onSubmit={submit}
          onClose={() => setOpen(false)}
        >
          <ChoicesInput
            stacked
            name="ids"
            label={measure.goal}
            helperText="Each score, held or not, becomes a point that the student’s teachers and case manager see."
            options={work.toReversed().map(({ id, title, className, dueDate }) => ({
              value: id,
              label: `${title} (${className}, ${formatDay(dueDate, 'MMM d')})`,
            }))}
          />
        </FormDialog>
      )}
    </>
  );
}

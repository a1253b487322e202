// The day that a student joined the class, and the terms whose grades she brought from another.
import { Link, Typography } from '@mui/material';
import { Fragment } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { z } from 'zod';
import { finalFor } from '@/domain/gradebook/course';
import { setFinal } from '@/domain/gradebook/finals';
import { shownGrade } from '@/domain/gradebook/shownGrade';
import type { Standing } from '@/domain/gradebook/standing';
import { exact } from '@/domain/grading/percent';
import { rulesOf } from '@/domain/grading/rules';
import { update } from '@/domain/records/edits';
import { termState } from '@/domain/reportCards/closing';
import { calendarOf } from '@/domain/schedule/calendar';
import { useSave } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalDay } from '@/ui/forms/rules';

const schema = z.object({
  startedOn: optionalDay,
  /** One for each of the class's terms. */
  terms: z.array(z.object({ term: z.string(), counts: z.boolean(), isHeld: z.boolean() })),
});
type Values = z.infer<typeof schema>;

interface EnrollmentDialogProps {
  name: string;
  standing: Standing;
  onClose: () => void;
}

export function EnrollmentDialog({ name, standing, onClose }: EnrollmentDialogProps) {
  const save = useSave();
  const { class: inClass, enrollment } = standing;
  const { id, finals = [], startedOn } = enrollment;
  const { terms } = calendarOf(inClass);
  const carriedIn = (term: string) => finalFor(finals, term)?.carried;

  function submit(values: Values, changed: Partial<Values>) {
    const ofTerms = values.terms.flatMap(({ term, counts, isHeld }) => {
      const carried = carriedIn(term);
      if (!carried || (counts && isHeld === carried.held)) return [];
      return setFinal(enrollment, term, { carried: counts ? { ...carried, held: isHeld } : null });
    });
    const joined = 'startedOn' in changed ? { startedOn: values.startedOn || null } : {};
    save(...ofTerms, update('enrollment', id, joined));
  }

  return (
    <FormDialog
      title={`${name} in ${inClass.name}`}
      draftKey={`enrollment:${id}`}
      schema={schema}
      defaultValues={{
        startedOn: startedOn ?? '',
        terms: terms.map(({ id: term }) => ({
          term,
          counts: true,
          isHeld: carriedIn(term)?.held ?? false,
        })),
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <DateInput
        name="startedOn"
        label="Joined the class on"
        helperText="Work due before this is not owed. Blank means from the start."
      />
      {terms.map((term, place) => {
        const carried = carriedIn(term.id);
        if (!carried) return null;
        const isLocked = termState(inClass, term.id) !== 'open';
        return (
          <Fragment key={term.id}>
            <Typography variant="subtitle2" component="h3">
              {term.name}: the work in {carried.className} comes to{' '}
              {shownGrade(exact(carried.percent), rulesOf(inClass)).label}
              {isLocked && ' (locked)'}
            </Typography>
            <CheckboxInput
              name={`terms.${place}.counts`}
              label={`Count ${term.name} from ${carried.className}`}
              helperText="Otherwise this class’s own work in that term counts."
              disabled={isLocked}
            />
            {carried.held && (
              <CheckboxInput
                name={`terms.${place}.isHeld`}
                label={`Keep the held work of ${term.name} from the family`}
                helperText={`They see the term without it, until it is released here or in ${carried.className}.`}
              />
            )}
          </Fragment>
        );
      })}
      <Typography variant="body2">
        Overrides, marks and report card comments are on the{' '}
        <Link component={RouterLink} to={`/finals?class=${inClass.id}`}>
          finals sheet
        </Link>
        .
      </Typography>
    </FormDialog>
  );
}

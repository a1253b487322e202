// A student's final grades and report card comments, and the day she joined the class.
import { Typography } from '@mui/material';
import { Fragment } from 'react';
import { z } from 'zod';
import { courseGrade, finalFor, termGrade } from '@/domain/gradebook/course';
import { shownGrade } from '@/domain/gradebook/shownGrade';
import type { Standing } from '@/domain/gradebook/standing';
import { rulesOf } from '@/domain/grading/rules';
import { update } from '@/domain/records/edits';
import { calendarOf } from '@/domain/schedule/calendar';
import { useSave } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { amount, optionalDay, optionalText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';

const schema = z.object({
  startedOn: optionalDay,
  finals: z.array(
    z.object({
      term: z.string().nullable(),
      percent: amount('Override', 200).nullable(),
      comment: optionalText(10_000),
      keepsCarried: z.boolean(),
      holdsCarried: z.boolean(),
    }),
  ),
});
type Values = z.infer<typeof schema>;

function periodsOf({ class: inClass, course }: Standing) {
  const own = { ...course, terms: course.terms.map((term) => ({ ...term, override: null })) };
  const terms = calendarOf(inClass).terms.map(({ id, name }, place) => {
    return {
      id,
      name,
      percent: termGrade(own, place),
      isLocked: inClass.lockedTerms?.includes(id),
      carried: course.terms[place]?.carried,
    };
  });
  const percent = courseGrade({ ...course, override: null });
  return [...terms, { id: null, name: 'Whole course', percent, isLocked: false, carried: null }];
}

interface FinalsDialogProps {
  name: string;
  standing: Standing;
  onClose: () => void;
}

export function FinalsDialog({ name, standing, onClose }: FinalsDialogProps) {
  const save = useSave();
  const { id, finals = [], startedOn } = standing.enrollment;
  const periods = periodsOf(standing);
  const rules = rulesOf(standing.class);

  function submit(values: Values, changed: Partial<Values>) {
    const typed = values.finals.flatMap(
      ({ term, percent, comment, keepsCarried, holdsCarried }) => {
        const stored = finalFor(finals, term)?.carried;
        const carried = stored && keepsCarried ? { ...stored, held: holdsCarried } : undefined;
        const isBlank = percent === null && comment === '' && !carried;
        return isBlank ? [] : { term, percent, comment: comment || null, carried };
      },
    );
    const ofOtherTerms = finals.filter(({ term = null }) =>
      values.finals.every((each) => each.term !== term),
    );
    save(
      update('enrollment', id, {
        ...('finals' in changed && { finals: [...typed, ...ofOtherTerms] }),
        ...('startedOn' in changed && { startedOn: values.startedOn || null }),
      }),
    );
  }

  return (
    <FormDialog
      title={`Final grades of ${name}`}
      draftKey={`finals:${id}`}
      schema={schema}
      defaultValues={{
        startedOn: startedOn ?? '',
        finals: periods.map(({ id: term }) => {
          const stored = finalFor(finals, term);
          return {
            term,
            percent: stored?.percent ?? null,
            comment: stored?.comment ?? '',
            keepsCarried: true,
            holdsCarried: stored?.carried?.held ?? false,
          };
        }),
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      {rules.byStandards && (
        <Typography variant="body2">
          <ByStandardsNote inClass={standing.class} />
        </Typography>
      )}
      {periods.map((period, place) => (
        <Fragment key={period.id}>
          <Typography variant="subtitle2" component="h3">
            {period.name}
            {!rules.byStandards &&
              `: the work ${period.carried ? `in ${period.carried.className} ` : ''}comes to ${shownGrade(period.percent, rules).label}`}
            {period.isLocked && ' (locked)'}
          </Typography>
          <FieldRow>
            {!rules.byStandards && (
              <TextInput
                name={`finals.${place}.percent`}
                label={`${period.name} override (%)`}
                type="number"
                disabled={period.isLocked}
                helperText={
                  period.id && !rules.termWeights
                    ? 'This does not change the year’s grade.'
                    : 'Families see it at once.'
                }
              />
            )}
            <TextInput
              name={`finals.${place}.comment`}
              label={`${period.name} comment`}
              wraps
              disabled={period.isLocked}
            />
          </FieldRow>
          {period.carried && (
            <CheckboxInput
              name={`finals.${place}.keepsCarried`}
              label={`Count ${period.name} from ${period.carried.className}`}
              helperText="Otherwise this class’s own work in that term counts."
              disabled={period.isLocked}
            />
          )}
          {period.carried?.held && (
            <CheckboxInput
              name={`finals.${place}.holdsCarried`}
              label={`Keep the held work of ${period.name} from the family`}
              helperText={`They see the term without it, until it is released here or in ${period.carried.className}.`}
            />
          )}
        </Fragment>
      ))}
      <DateInput
        name="startedOn"
        label="Joined the class on"
        helperText="Work due before this is not owed. Blank means from the start."
      />
    </FormDialog>
  );
}

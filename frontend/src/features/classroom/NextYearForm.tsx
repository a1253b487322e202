// The names and the dates of next year's classes.
import { Alert, Typography } from '@mui/material';
import { z } from 'zod';
import { copyToNextYear } from '@/domain/classes/nextYear';
import { isLaterYear, suggestedCalendar } from '@/domain/classes/nextYearDates';
import { selectClasses } from '@/domain/classes/roster';
import type { Class, Records } from '@/domain/records/records';
import { calendarOf, type Calendar } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useSave } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { calendarSchema, DaysOffFields, SpanFields } from '@/widgets/calendar/CalendarDialog';
import { CalendarList } from '@/widgets/calendar/CalendarList';
import { useSchoolRules } from '@/widgets/rules/useSchoolRules';
import { nameRule } from './className';

export const TITLE = 'Copy to Next Year';

interface NextYearFormProps {
  /** Must include the classes' assignments and lessons, even for an archived class. */
  records: Records;
  source: Class;
  /** The source, and then the classes that share its roster. */
  sources: Class[];
  /** The school's calendar, if it is next year's already. */
  schools: Calendar | null;
  onClose: () => void;
}

/** The terms must stay in order, since each corresponds to one of this year's. */
function schemaFor(records: Records, source: Class) {
  const name = nameRule(selectClasses(records));
  return z
    .object({
      names: z.array(z.string().trim()),
      terms: calendarSchema.shape.terms.in,
      daysOff: calendarSchema.shape.daysOff,
    })
    .superRefine(({ names, terms }, context) => {
      const refuse = (message: string, ...path: (string | number)[]) =>
        context.addIssue({ code: 'custom', message, path });
      names.forEach((each, place) => {
        if (place > 0 && each === '') return;
        const problem = name.safeParse(each).error?.issues[0]?.message;
        const isRepeated = names
          .slice(0, place)
          .some((it) => it.toLowerCase() === each.toLowerCase());
        if (problem) refuse(problem, 'names', place);
        else if (isRepeated) refuse('Give each class its own name', 'names', place);
      });
      terms.forEach(({ start }, place) => {
        if (start > (terms[place - 1]?.end ?? '')) return;
        refuse('Start after the term before it ends', 'terms', place, 'start');
      });
      if (!isLaterYear(records, source, { terms, daysOff: [] })) {
        refuse('Enter a day in the next school year', 'terms', 0, 'start');
      }
    });
}

export function NextYearForm({ records, source, sources, schools, onClose }: NextYearFormProps) {
  const save = useSave();
  const notify = useNotify();
  const schoolRules = useSchoolRules();
  const schema = schemaFor(records, source);
  const { terms, daysOff } = schools ?? suggestedCalendar(records, source, today());
  const unlike = sources.filter(
    (each) => ![0, terms.length].includes(calendarOf(each).terms.length),
  );

  function submit({ names, ...dates }: z.infer<typeof schema>) {
    const calendar = schools ?? { ...dates, provisional: true };
    sources.forEach((each, place) => {
      // One group for each class, since the server limits a group's size.
      const name = names[place];
      if (name) save(...copyToNextYear(records, each, name, calendar, schoolRules));
    });
    const made = names.filter(Boolean);
    const ready = made.length > 1 ? 'are ready for their roster' : 'is ready for its roster';
    notify(`${inWords(made)} ${ready}`);
  }

  function suggestedName({ name }: Class) {
    const isTaken = selectClasses(records).some((each) => each.name === name);
    return isTaken ? `${name} (next year)` : name;
  }

  return (
    <FormDialog
      title={TITLE}
      submitLabel="Copy"
      draftKey={`nextYear:${sources.map(({ id }) => id).join()}${schools ? ':school' : ''}`}
      schema={schema}
      defaultValues={{ names: sources.map(suggestedName), terms, daysOff }}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        name="names.0"
        label="Class name"
        helperText="It gets the rules, standards, assignments and lessons, and no students or grades."
      />
      {sources.slice(1).map(({ id, name }, place) => (
        <TextInput
          key={id}
          name={`names.${place + 1}`}
          label={`Copy of ${name}`}
          helperText="It goes on sharing the roster. Leave this blank to make no copy."
        />
      ))}
      <div>
        <Typography variant="h4" component="h3">
          Next year’s terms
        </Typography>
        <Typography variant="body2" color="textSecondary">
          Each assignment and lesson keeps its term, and its week and weekday where it can.
          {schools && ' These are the school’s dates.'}
          {!schools &&
            calendarOf(source).ofSchool &&
            ' The school has not entered its dates yet. They will replace these.'}
        </Typography>
      </div>
      {schools ? (
        <CalendarList calendar={{ terms, daysOff: [] }} />
      ) : (
        terms.map(({ id }, place) => (
          <div key={id} role="group" aria-label={`term ${place + 1}`}>
            <FieldRow>
              <SpanFields prefix={`terms.${place}`} />
            </FieldRow>
          </div>
        ))
      )}
      {unlike.length > 0 && (
        <Alert severity="warning">
          Next year has {plural(terms.length, 'term')}, unlike{' '}
          {inWords(unlike.map(({ name }) => name))}. So work keeps its week of the year instead.
          Check the weights of the terms in the copy.
        </Alert>
      )}
      {!schools && <DaysOffFields />}
    </FormDialog>
  );
}

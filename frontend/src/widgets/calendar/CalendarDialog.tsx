// Editing terms and days off, for the school. Teachers' forms use the same fields.
import { z } from 'zod';
import { MAX_DAYS_OFF, type Calendar } from '@/domain/schedule/calendar';
import { newId } from '@/lib/ids';
import { Caption } from '@/ui/Caption';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { RowsInput } from '@/ui/forms/RowsInput';
import { day, optionalDay, requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { IcsImport } from './IcsImport';

const span = z.object({ name: requiredText('Name', 100), start: day('First day') });
const ENDS_EARLY = { path: ['end'], error: 'This is before the first day' };

const term = span
  .extend({ id: z.string(), end: day('Last day') })
  .refine(({ start, end }) => start <= end, ENDS_EARLY);
const daysOff = span
  .extend({ end: optionalDay, closure: z.enum(['shift', 'skip']).nullish() })
  .transform((off) => ({ ...off, end: off.end || off.start }))
  .refine(({ start, end }) => start <= end, ENDS_EARLY);

const inOrder = <Span extends { start: string }>(spans: Span[]) =>
  spans.toSorted((a, b) => a.start.localeCompare(b.start));

export const calendarSchema = z.object({
  terms: z
    .array(term)
    .transform(inOrder)
    .refine(
      (terms) => terms.every(({ start }, place) => start > (terms[place - 1]?.end ?? '')),
      'Each term must start after the one before it ends',
    ),
  daysOff: z.array(daysOff).transform(inOrder),
});

interface CalendarDialogProps {
  title: string;
  draftKey: string;
  calendar: Calendar;
  /** As `FormDialog`'s. */
  readLatest: () => Promise<Calendar>;
  onSave: (calendar: Calendar) => unknown;
  onClose: () => void;
}

const valuesOf = (calendar: Calendar) => ({ terms: calendar.terms, daysOff: calendar.daysOff });

export function CalendarDialog({ calendar, readLatest, onSave, ...dialog }: CalendarDialogProps) {
  return (
    <FormDialog
      {...dialog}
      schema={calendarSchema}
      defaultValues={valuesOf(calendar)}
      readLatest={() => readLatest().then(valuesOf)}
      onSubmit={(values) => onSave(values)}
    >
      <CalendarFields />
      <Caption>
        Teachers are told of days that close or open. Each sees which of her lessons and due dates
        would move, and decides. Attendance already taken on a day that closes is kept, but counts
        only if the day reopens.
      </Caption>
    </FormDialog>
  );
}

const blank = () => ({ name: '', start: '', end: '' });

export function SpanFields({ prefix }: { prefix: string }) {
  return (
    <>
      <TextInput name={`${prefix}.name`} label="Name" />
      <DateInput name={`${prefix}.start`} label="First day" />
      <DateInput name={`${prefix}.end`} label="Last day" />
    </>
  );
}

export function CalendarFields() {
  return (
    <>
      <RowsInput
        name="terms"
        label="Terms"
        noun="term"
        helperText="Work belongs to the term in which it is due."
        max={12}
        blank={() => ({ ...blank(), id: newId() })}
      >
        {(prefix) => <SpanFields prefix={prefix} />}
      </RowsInput>
      <DaysOffFields />
    </>
  );
}

export function DaysOffFields() {
  return (
    <>
      <RowsInput
        name="daysOff"
        label="Days off"
        noun="day off"
        helperText="Like weekends, they do not count as days late. For one day, leave the last day blank."
        max={MAX_DAYS_OFF}
        blank={blank}
      >
        {(prefix) => <SpanFields prefix={prefix} />}
      </RowsInput>
      <IcsImport />
    </>
  );
}

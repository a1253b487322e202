// A teacher edits the calendar of one or more of her classes, and sees what that moves.
import { z } from 'zod';
import type { Class } from '@/domain/records/records';
import { agreedClass, selectAgreedClasses } from '@/domain/schedule/agreed';
import { calendarOf } from '@/domain/schedule/calendar';
import { changeCalendars, lackingTerms, sharingDaysOff } from '@/domain/schedule/ownChanges';
import { inWords } from '@/lib/list';
import { useAllRecords } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { CalendarFields, calendarSchema } from './CalendarDialog';
import { FollowFields, followingOf, followRule, usualFollow } from './FollowFields';
import { useSaveMoves } from './useSaveMoves';

const schema = calendarSchema.extend({
  follow: followRule,
  sharesDaysOff: z.boolean(),
  sharesTerms: z.boolean(),
});

interface OwnCalendarDialogProps {
  title: string;
  model: Class;
  /** The classes that get the calendar, including the one whose calendar is being edited. */
  classes: Class[];
  onClose: () => void;
}

export function OwnCalendarDialog({ title, model, classes, onClose }: OwnCalendarDialogProps) {
  const records = useAllRecords();
  const saveMoves = useSaveMoves();
  const agreed = agreedClass(records, model);
  const calendar = calendarOf(agreed);
  const rest = selectAgreedClasses(records).filter((other) =>
    classes.every(({ id }) => id !== other.id),
  );
  const others = sharingDaysOff(rest, agreed);
  const termless = lackingTerms(rest, agreed);

  function plan({ terms, daysOff, follow, sharesDaysOff, sharesTerms }: z.infer<typeof schema>) {
    const next = new Map(classes.map(({ id }) => [id, { ...calendar, terms, daysOff }]));
    // Skip the other classes if there were no days off and still are none. They would only gain an
    // empty calendar.
    if (sharesDaysOff && daysOff.length + calendar.daysOff.length > 0) {
      for (const other of others) next.set(other.id, { ...calendarOf(other), daysOff });
    }
    if (sharesTerms && terms.length > 0) {
      for (const other of termless) {
        next.set(other.id, { ...(next.get(other.id) ?? calendarOf(other)), terms });
      }
    }
    return changeCalendars(records, next, followingOf(follow));
  }

  return (
    <FormDialog
      title={title}
      draftKey={`calendar:${model.id}`}
      schema={schema}
      defaultValues={{
        terms: calendar.terms,
        daysOff: calendar.daysOff,
        follow: usualFollow(records),
        sharesDaysOff: true,
        sharesTerms: true,
      }}
      onSubmit={(values) => saveMoves(plan(values), 'Calendar saved')}
      onClose={onClose}
    >
      <CalendarFields />
      {termless.length > 0 && (
        <CheckboxInput
          name="sharesTerms"
          label={`Use the same terms in ${inWords(termless.map(({ name }) => name))}`}
        />
      )}
      {others.length > 0 && (
        <CheckboxInput
          name="sharesDaysOff"
          label={`Keep the same days off in ${inWords(others.map(({ name }) => name))}`}
        />
      )}
      <FollowFields schema={schema} plan={plan} />
    </FormDialog>
  );
}

// Prints what a substitute needs for a day, and keeps the note that every packet has.
import { Button } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { selectLessons } from '@/domain/schedule/planning';
import {
  nextTeachingDay,
  standingNote,
  standingNoteEdits,
  substitutesDay,
} from '@/domain/schedule/substitute';
import { formatDay } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { useAllRecords, useSave, useUser } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day as dayRule, optionalText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { usePrint } from '@/ui/print/usePrint';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { Packet } from './Packet';

const schema = z.object({
  date: dayRule(),
  standingNote: optionalText(10_000),
  note: optionalText(10_000),
  withLessonNotes: z.boolean(),
  withAccommodations: z.boolean(),
  withAlerts: z.boolean(),
});
type Values = z.infer<typeof schema>;

export function PacketDialog({ day, onClose }: { day: string; onClose: () => void }) {
  const records = useAllRecords();
  const teacher = useUser()?.name ?? '';
  const save = useSave();
  const print = usePrint();

  /** Stays open, so that the note is not lost to a printer that fails. */
  function submit({ date, ...choices }: Values) {
    save(...standingNoteEdits(records, choices.standingNote));
    const planned = substitutesDay(records, date);
    if (planned.slots.length === 0)
      throw new Error(`No class meets on ${formatDay(date)}, and nothing is planned.`);
    print(<Packet {...choices} records={records} day={planned} teacher={teacher} />);
    return false;
  }

  return (
    <FormDialog
      title="Substitute Packet"
      submitLabel="Print"
      draftKey="packet"
      schema={schema}
      defaultValues={{
        date: nextTeachingDay(records, day),
        standingNote: standingNote(records),
        note: '',
        withLessonNotes: false,
        withAccommodations: false,
        withAlerts: true,
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <DateInput
        name="date"
        label="Day"
        helperText="The packet has its schedule, lessons, rosters and seating charts."
      />
      <StandingNote />
      <TextInput
        name="note"
        label="Note to the substitute"
        multiline
        placeholder="Optional, for this day only"
      />
      <LessonNotesChoice />
      <CheckboxInput
        name="withAlerts"
        label="Include medical alerts"
        helperText="Those of the day’s students, on a confidential page of their own."
      />
      <CheckboxInput
        name="withAccommodations"
        label="Include accommodations"
        helperText="On a confidential page of their own, without goals, notes or the kind of plan."
      />
    </FormDialog>
  );
}

function StandingNote() {
  const records = useAllRecords();
  const { trigger } = useFormContext<Values>();
  const save = useSave();
  const attempt = useAttempt();
  const typed = useWatch<Values, 'standingNote'>({ name: 'standingNote' });
  const edits = standingNoteEdits(records, typed.trim());

  async function keep() {
    if (await trigger('standingNote'))
      attempt({ run: () => save(...edits), done: 'Standing note saved' });
  }

  return (
    <div>
      <TextInput
        name="standingNote"
        label="Standing note"
        multiline
        placeholder="Fire drill route, bathroom passes, whom to ask next door"
        helperText="It goes in every packet. Printing saves it."
      />
      {edits.length > 0 && (
        <Button size="small" onClick={() => void keep()}>
          Save without printing
        </Button>
      )}
    </div>
  );
}

/** A lesson's notes are often for the teacher alone, so they are left out unless she asks. */
function LessonNotesChoice() {
  const date = useWatch<Values, 'date'>({ name: 'date' });
  const noted = selectLessons(useAllRecords()).filter((each) => each.date === date && each.notes);
  if (noted.length === 0) return null;
  const titles = inWords([...new Set(noted.map(({ title }) => title))]);
  return (
    <CheckboxInput
      name="withLessonNotes"
      label="Include my lesson notes"
      helperText={`You wrote notes in ${titles}. They may be private, so they are left out unless you tick this.`}
    />
  );
}

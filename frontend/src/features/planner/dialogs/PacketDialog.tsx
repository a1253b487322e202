// Prints what a substitute needs for a day.
import { z } from 'zod';
import { plannedDay } from '@/domain/schedule/agenda';
import { formatDay } from '@/lib/dates';
import { useAllRecords, useUser } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day as dayRule, optionalText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { usePrint } from '@/ui/print/usePrint';
import { Packet } from './Packet';

const schema = z.object({
  date: dayRule(),
  note: optionalText(10_000),
  withAccommodations: z.boolean(),
});

export function PacketDialog({ day, onClose }: { day: string; onClose: () => void }) {
  const records = useAllRecords();
  const teacher = useUser()?.name ?? '';
  const print = usePrint();

  /** Stays open, so that the note is not lost to a printer that fails. */
  function submit({ date, ...choices }: z.infer<typeof schema>) {
    const planned = plannedDay(records, date);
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
      defaultValues={{ date: day, note: '', withAccommodations: false }}
      onSubmit={submit}
      onClose={onClose}
    >
      <DateInput
        name="date"
        label="Day"
        helperText="The packet has its schedule, lessons and rosters."
      />
      <TextInput name="note" label="Note to the substitute" multiline placeholder="Optional" />
      <CheckboxInput
        name="withAccommodations"
        label="Include accommodations"
        helperText="On a confidential page of their own, without goals, notes or the kind of plan."
      />
    </FormDialog>
  );
}

// Prints a meeting packet for each of a day's conferences.
import { Typography } from '@mui/material';
import { z } from 'zod';
import { FAMILY_SECTIONS, packetsFor } from '@/domain/conferences/packets';
import type { BookedSlot } from '@/domain/conferences/slots';
import { startInWords } from '@/domain/conferences/times';
import { classesEverOf } from '@/domain/gradebook/past';
import { periodRange } from '@/domain/skills/reportPeriod';
import { today } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useAllRecords, useUser } from '@/sync/hooks';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day } from '@/ui/forms/rules';
import { Loaded } from '@/ui/Loaded';
import { usePrint } from '@/ui/print/usePrint';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { MeetingPacket } from '@/widgets/plans/MeetingPacket';

const SCHEMA = z
  .object({
    from: day('From'),
    to: day('To'),
    sections: z.array(z.enum(FAMILY_SECTIONS)).min(1, 'Choose at least one'),
  })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'This cannot come before the start',
  });

export function DayPacketsDialog({ slots, onClose }: { slots: BookedSlot[]; onClose: () => void }) {
  const records = useAllRecords();
  const teacherName = useUser()?.name ?? '';
  const settings = useAttendanceSettings();
  const print = usePrint();
  const classes = slots.flatMap(({ booking }) => classesEverOf(records, booking.studentId));
  const withArchives = useWithArchives([...new Set(classes)]);

  function submit({ sections, ...range }: z.infer<typeof SCHEMA>) {
    const { data } = withArchives;
    if (!data) throw new Error('The archived classes have not been loaded. Try again.');
    const lacking = slots.filter(({ booking }) => !data.student[booking.studentId]);
    if (lacking.length > 0) {
      const names = inWords(lacking.map(({ booking }) => booking.studentName));
      throw new Error(`The records of ${names} have not reached this browser yet. Try again.`);
    }
    const packets = packetsFor(data, slots, { range, sections, teacherName, settings });
    print(
      packets.map(({ slot, ...packet }) => (
        <MeetingPacket key={slot.id} meeting={startInWords(slot)} {...packet} />
      )),
    );
  }

  return (
    <FormDialog
      title="The Day’s Meeting Packets"
      submitLabel={`Print ${plural(slots.length, 'Packet')}`}
      schema={SCHEMA}
      defaultValues={{ ...periodRange('quarter', today()), sections: [...FAMILY_SECTIONS] }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Typography>
        One for each conference, in order of time, from your own classes. They are for the families,
        so they leave out held work and your logs. Print on one side only, so that no sheet has two
        students.
      </Typography>
      <FieldRow>
        <DateInput name="from" label="From" />
        <DateInput name="to" label="To" />
      </FieldRow>
      <ChoicesInput
        name="sections"
        label="Sections"
        options={FAMILY_SECTIONS}
        helperText="Goals and Accommodations are printed for a student with a plan, even one that is not shared with the family in the app."
      />
      <Loaded query={withArchives}>{() => null}</Loaded>
    </FormDialog>
  );
}

// Prints a student's meeting packet, and notes it when it is for someone outside the school.
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { daysByClass } from '@/domain/attendance/acrossClasses';
import { classTables, schoolTables } from '@/domain/attendance/printedTotals';
import { classesEverOf } from '@/domain/gradebook/past';
import { create } from '@/domain/records/edits';
import { formatRange, periodRange, type DayRange } from '@/domain/skills/reportPeriod';
import {
  classesWithLevels,
  PACKET_SECTIONS,
  type PacketSection,
} from '@/domain/specialEducation/meetingPacket';
import { ownRecord } from '@/domain/specialEducation/ownRecord';
import { today } from '@/lib/dates';
import { useAllRecords, useClient, useSave, useUser } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day, optionalText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { Loaded } from '@/ui/Loaded';
import { usePrint } from '@/ui/print/usePrint';
import { useAttendanceSettings } from '../attendance/useAttendanceSettings';
import { useWithArchives } from '../grades/useWithArchives';
import { MeetingPacket } from './MeetingPacket';

const SCHEMA = z
  .object({
    from: day('From'),
    to: day('To'),
    sections: z.array(z.enum(PACKET_SECTIONS)).min(1, 'Choose at least one'),
    isForOutside: z.boolean(),
    party: optionalText(200),
    purpose: optionalText(),
    date: day(),
  })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'This cannot come before the start',
  })
  .refine(({ isForOutside, party }) => !isForOutside || party, {
    path: ['party'],
    error: 'Say who gets it',
  })
  .refine(({ isForOutside, purpose }) => !isForOutside || purpose, {
    path: ['purpose'],
    error: 'Say what it is for',
  });
type Values = z.infer<typeof SCHEMA>;

interface PacketDialogProps {
  studentId: string;
  /** For an assigned case manager of a school's student, whose packet has every teacher's records. */
  isWhole?: boolean;
  onClose: () => void;
}

export function PacketDialog({ studentId, isWhole, onClose }: PacketDialogProps) {
  const records = useAllRecords();
  const client = useClient();
  const user = useUser();
  const save = useSave();
  const print = usePrint();
  const settings = useAttendanceSettings();
  const withArchives = useWithArchives(isWhole ? [] : classesEverOf(records, studentId));

  async function read(range: DayRange) {
    if (isWhole) {
      const path = { id: studentId };
      const parts = await client.request('GET /api/students/{id}/record', { path });
      return { parts, attendance: schoolTables(parts, range) };
    }
    if (!withArchives.data)
      throw new Error('The archived classes have not been loaded. Try again.');
    return {
      parts: ownRecord(withArchives.data, studentId, user?.name ?? ''),
      attendance: classTables(daysByClass(withArchives.data, studentId, settings, range)),
    };
  }

  async function submit({ from, to, sections: ticked, isForOutside, ...handover }: Values) {
    const range = { from, to };
    const source = { ...(await read(range)), records, studentId, range };
    // A school may keep its attendance elsewhere, or use no standards. An empty section would mislead.
    const isUnused = (section: PacketSection) =>
      (section === 'Attendance' && source.attendance.length === 0) ||
      (section === 'Standards' && classesWithLevels(source).length === 0);
    const chosen = PACKET_SECTIONS.filter((section) => ticked.includes(section));
    const sections = chosen.every(isUnused) ? chosen : chosen.filter((each) => !isUnused(each));
    if (isForOutside) {
      const contents = `${sections.join(', ')}; ${formatRange(range)}`;
      save(create('disclosure', { ...handover, contents, studentId, authorId: user?.id }));
    }
    print(<MeetingPacket source={source} sections={sections} />);
  }

  return (
    <FormDialog
      title="Meeting Packet"
      submitLabel="Print"
      draftKey={`meetingPacket:${studentId}`}
      schema={SCHEMA}
      defaultValues={{
        ...periodRange('quarter', today()),
        sections: [...PACKET_SECTIONS],
        isForOutside: false,
        party: '',
        purpose: '',
        date: today(),
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <FieldRow>
        <DateInput name="from" label="From" />
        <DateInput name="to" label="To" />
      </FieldRow>
      <ChoicesInput
        name="sections"
        label="Sections"
        options={PACKET_SECTIONS}
        helperText={`From ${isWhole ? 'every teacher’s' : 'your own'} classes and logs, held grades included.`}
      />
      <Loaded query={withArchives}>{() => null}</Loaded>
      <Handover />
    </FormDialog>
  );
}

function Handover() {
  const isForOutside = useWatch<Values, 'isForOutside'>({ name: 'isForOutside' });
  return (
    <>
      <CheckboxInput
        name="isForOutside"
        label="This is for someone outside the school"
        helperText="That is noted on the student’s record, for good."
      />
      {isForOutside && (
        <>
          <FieldRow>
            <TextInput name="party" label="Given to" />
            <DateInput name="date" label="Given on" />
          </FieldRow>
          <TextInput name="purpose" label="Purpose" />
        </>
      )}
    </>
  );
}

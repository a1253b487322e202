// Books a free slot for a family that called, or changes the interpreter of such a booking.
import { z } from 'zod';
import { selectStudents } from '@/domain/classes/roster';
import { bookedOf, type Slot } from '@/domain/conferences/slots';
import { hasPassed, startInWords } from '@/domain/conferences/times';
import { useRecords } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { useBookForFamilyMutation } from './slotsApi';

const SCHEMA = z.object({
  studentId: z.string().min(1, 'Choose a student'),
  interpreter: optionalText(200),
});

interface BookForFamilyDialogProps {
  slot: Slot;
  allSlots: Slot[];
  onClose: () => void;
}

export function BookForFamilyDialog({ slot, allSlots, onClose }: BookForFamilyDialogProps) {
  const students = useRecords(selectStudents).filter(({ classes }) => classes.length > 0);
  const [book] = useBookForFamilyMutation();
  const notify = useNotify();
  const { booking } = slot;
  const others = bookedOf(allSlots).filter(
    ({ id, endsAt }) => id !== slot.id && !hasPassed(endsAt),
  );
  const booked = new Set(others.map((other) => other.booking.studentId));
  const options = students.map(({ id, label }) => ({
    value: id,
    label: booked.has(id) ? `${label} (has a time already)` : label,
  }));

  async function submit({ studentId, interpreter }: z.infer<typeof SCHEMA>) {
    await book({ id: slot.id, studentId, interpreter: interpreter || undefined }).unwrap();
    notify(booking ? 'Saved.' : `Booked ${startInWords(slot)}. No email goes to the family.`);
  }

  return (
    <FormDialog
      title={startInWords(slot)}
      submitLabel={booking ? 'Save' : 'Book'}
      maxWidth="xs"
      draftKey={`conferenceBooking:${slot.id}`}
      schema={SCHEMA}
      defaultValues={{
        studentId: booking?.studentId ?? '',
        interpreter: booking?.interpreter ?? '',
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput
        name="studentId"
        label="Student"
        options={options}
        disabled={booking !== null}
        helperText="For a family that called. They do not see this booking in the app."
      />
      <TextInput
        name="interpreter"
        label="Interpreter’s language"
        helperText="Leave it empty if they need none."
      />
    </FormDialog>
  );
}

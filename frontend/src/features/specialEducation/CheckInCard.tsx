// Today's check-in: pick a student, then a face.
import { Autocomplete, Button, Stack, TextField } from '@mui/material';
import { checkInOn, checkInsOf, moodRecording } from '@/domain/checkIns';
import { moodLabel, NEUTRAL_MOOD } from '@/domain/moods';
import { selectStudents, type RosterStudent } from '@/domain/roster';
import { today } from '@/lib/dates';
import { useLive, useRecords, useSaveWithUndo } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { CheckInDialog } from './CheckInDialog';
import { MoodFaces } from './MoodFaces';
import { MoodHistory } from './MoodHistory';

export function CheckInCard() {
  const students = useRecords(selectStudents);
  const checkIns = useLive('checkIn');
  const saveWithUndo = useSaveWithUndo();
  const notify = useNotify();
  const [studentId, setStudentId] = useUrlParam('mood');
  const [editedId, setEditedId] = useUrlParam('checkIn', '', { push: true });
  const student = students.find(({ id }) => id === studentId);
  const todays = checkInOn(checkIns, studentId, today());
  const history = checkInsOf(checkIns, studentId);
  const edited = checkIns.find(({ id }) => id === editedId);

  function record({ id, label, skipsCheckIns }: RosterStudent, mood: number) {
    if (skipsCheckIns) {
      notify({ message: `${label} has opted out of check-ins`, severity: 'info' });
      return;
    }
    const change = moodRecording(checkIns, { studentId: id, date: today(), mood });
    saveWithUndo(change, `Recorded ${moodLabel(mood)} for ${label} today`);
  }

  function pick(picked: RosterStudent | null) {
    setStudentId(picked?.id ?? null);
    if (picked && !checkInOn(checkIns, picked.id, today())) record(picked, NEUTRAL_MOOD);
  }

  function chooseMood(mood: number) {
    if (student) record(student, mood);
    else notify({ message: 'Please select a student first', severity: 'warning' });
  }

  return (
    <>
      <SectionCard title="SEL Check-in" subtitle="How is the student feeling today?">
        <Stack spacing={2}>
          {/* Arrow keys change a native select, which would check in every student on the way. */}
          <Autocomplete
            autoHighlight
            options={students}
            value={student ?? null}
            getOptionKey={({ id }) => id}
            noOptionsText="No students found"
            onChange={(_, picked) => pick(picked)}
            renderInput={(input) => (
              <TextField {...input} label="Student to check in" placeholder="Select a student" />
            )}
          />
          <MoodFaces mood={todays?.mood} onChoose={chooseMood} />
          {todays && (
            <Button size="small" onClick={() => setEditedId(todays.id)}>
              {todays.notes ? "Edit today's note" : 'Add a note'}
            </Button>
          )}
        </Stack>
      </SectionCard>
      {student && history.length > 0 && (
        <MoodHistory key={student.id} student={student} history={history} onEdit={setEditedId} />
      )}
      {edited && <CheckInDialog checkIn={edited} onClose={() => setEditedId(null)} />}
    </>
  );
}

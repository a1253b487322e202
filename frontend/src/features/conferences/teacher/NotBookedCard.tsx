// The students whose families are offered times and have not booked one.
import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { selectStudents } from '@/domain/classes/roster';
import { notBooked, type Slot } from '@/domain/conferences/slots';
import { hasPassed } from '@/domain/conferences/times';
import { plural } from '@/lib/text';
import { useRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { StudentLink } from '@/ui/StudentLink';
import { useShortList } from '@/ui/useShortList';
import { useThreadsQuery } from '@/widgets/messages/messagesApi';

const ROW = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  minHeight: 36,
};

export function NotBookedCard({ slots }: { slots: Slot[] }) {
  const students = notBooked(useRecords(selectStudents), slots);
  const { data: threads } = useThreadsQuery(undefined);
  const { shown, more } = useShortList(students, 12);
  const coming = slots.filter(({ startsAt }) => !hasPassed(startsAt));
  if (coming.length === 0) return null;

  const open = threads?.filter(({ isOpen, asGuardian }) => isOpen && !asGuardian);
  const followed = new Set(open?.map(({ studentId }) => studentId));
  const free = coming.filter(({ booking }) => !booking);
  const subtitle = `${plural(students.length, 'student')} · ${plural(free.length, 'free time')}`;
  return (
    <SectionCard title="Not booked yet" subtitle={subtitle}>
      {students.length === 0 && <Caption>Nobody is left to book.</Caption>}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {shown.map((student) => (
          <Box key={student.id} component="li" sx={ROW}>
            <StudentLink student={student} />
            {followed.has(student.id) ? (
              <Button
                size="small"
                component={Link}
                to={`/messages?student=${student.id}`}
                aria-label={`Message the family of ${student.label}`}
              >
                Message
              </Button>
            ) : (
              threads && <Caption>No guardian account</Caption>
            )}
          </Box>
        ))}
      </Box>
      {more}
    </SectionCard>
  );
}

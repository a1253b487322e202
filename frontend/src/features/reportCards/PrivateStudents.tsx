// Says that students whom only a teacher has added get no card from the school.
import { Alert } from '@mui/material';
import { plural } from '@/lib/text';

export function PrivateStudents({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <Alert severity="info" role="note">
      {plural(count, 'student is', 'students are')} known only to the teacher who added them. They
      get no card until the school enrolls them, which an administrator can do from Students.
    </Alert>
  );
}

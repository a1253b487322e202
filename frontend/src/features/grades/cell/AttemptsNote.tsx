// Lists the attempts at retaken work, and says which one counts and why.
import { Alert } from '@mui/material';
import type { CourseWork } from '@/domain/gradebook/course';
import { listAttempts, whichCounts } from '@/domain/grading/attemptWords';
import { rulesOf } from '@/domain/grading/rules';
import type { Class } from '@/domain/records/records';

export function AttemptsNote({ inClass, work }: { inClass: Class; work: CourseWork }) {
  if (!work.attempts) return null;
  return (
    <Alert severity="info" role="note">
      {listAttempts(work.attempts)}. {whichCounts(rulesOf(inClass).retakes, work)}
    </Alert>
  );
}

// Says which entered courses the server does not have yet, and offers to send them again.
import { Alert, Box, Button } from '@mui/material';
import { gradeInWords, schoolYearName } from './transferForm';
import type { useUnsavedCourses } from './useUnsavedCourses';

export function UnsavedCourses({ courses, send, forget }: ReturnType<typeof useUnsavedCourses>) {
  return courses.map(({ id, entry, problem }) => {
    const course = `${entry.title} (${gradeInWords(entry)}, ${schoolYearName(entry.year)})`;
    if (problem === undefined) {
      return (
        <Box key={id} role="status" sx={{ typography: 'body2', color: 'text.secondary' }}>
          Saving {course}…
        </Box>
      );
    }
    return (
      <Alert key={id} severity="error">
        {course} is not saved yet. {problem}
        <div>
          <Button size="small" color="inherit" onClick={() => send(id, entry)}>
            Try again
          </Button>
          <Button size="small" color="inherit" onClick={() => forget(id)}>
            Discard
          </Button>
        </div>
      </Alert>
    );
  });
}

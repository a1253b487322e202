// The students who have no guardian, and nobody on their record to invite.
import { Alert, Box } from '@mui/material';
import { plural } from '@/lib/text';
import { TextLink } from '@/ui/plain/TextLink';
import { useUnlinkedStudentsQuery, type Adult } from './api';

const NAMES = { m: 0, mt: 1, pl: 2.5, maxHeight: '16rem', overflowY: 'auto' };

export function NobodyToInvite({ adults }: { adults: Adult[] }) {
  const { data: unlinked = [] } = useUnlinkedStudentsQuery(undefined);
  const withAdult = new Set(adults.flatMap(({ children }) => children.map(({ id }) => id)));
  const students = unlinked.filter(({ id }) => !withAdult.has(id));
  if (students.length === 0) return null;
  return (
    <Alert severity="warning" role="note" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
      <details>
        <Box component="summary" sx={{ cursor: 'pointer' }}>
          {plural(students.length, 'student has', 'students have')} no guardian, and no contact in
          the school’s records to invite
        </Box>
        <Box component="ul" sx={NAMES}>
          {students.map(({ id, name }) => (
            <li key={id}>
              <TextLink to={`/admin/students/${id}`}>{name}</TextLink>
            </li>
          ))}
        </Box>
      </details>
    </Alert>
  );
}

// Names each student whose scores stayed in a former class, and opens the dialog that brings them.
import { Alert, Box, Button, Stack } from '@mui/material';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { useUrlParam } from '@/ui/useUrlParam';
import { MoveDialog } from './MoveDialog';
import { useLeftBehind } from './useLeftBehind';

/** More would push the page's own work off the screen. */
const MOST_SHOWN = 3;

/** The moves into the class with `classId` come first. */
export function LeftBehindNotices({ classId }: { classId?: string }) {
  const { waiting, dismiss } = useLeftBehind();
  const [openId, setOpenId] = useUrlParam('bring', '', { push: true });
  if (waiting.length === 0) return null;
  const opened = waiting.find(({ id }) => id === openId);
  const shown = waiting
    .toSorted((a, b) => Number(b.to.id === classId) - Number(a.to.id === classId))
    .slice(0, MOST_SHOWN);

  return (
    <Stack spacing={1}>
      {shown.map((move) => (
        <Alert key={move.id} severity="warning" role="status">
          {move.student.label} moved to {move.to.name}. Their grades stayed in {move.from.name}, and
          do not count in the new class until you bring them.
          <Box sx={{ display: 'flex', gap: 1, mt: 1 }}>
            <Button
              size="small"
              variant="outlined"
              color="inherit"
              aria-label={`Bring Grades of ${move.student.label} to ${move.to.name}`}
              onClick={() => setOpenId(move.id)}
            >
              Bring Grades
            </Button>
            <Button
              size="small"
              color="inherit"
              aria-label={`Dismiss the notice about ${move.student.label}`}
              onClick={() => dismiss([move])}
            >
              Dismiss
            </Button>
          </Box>
        </Alert>
      ))}
      {waiting.length > shown.length && (
        <Caption>{plural(waiting.length - shown.length, 'more move')} will be listed next.</Caption>
      )}
      {opened && (
        <MoveDialog
          student={opened.student}
          shown={opened.to}
          direction="in"
          others={[opened.from]}
          onClose={() => setOpenId(null)}
        />
      )}
    </Stack>
  );
}

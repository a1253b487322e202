// Offers, once, to count the teacher's own earlier records of a skill in the class that now uses it.
import { Alert, Box, Button } from '@mui/material';
import { changedLevels, countInClass, earlierRecords } from '@/domain/standards/earlierRecords';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useSave } from '@/sync/hooks';
import { useRemembered } from '@/sync/useBrowserMemory';
import { useAttempt } from '@/ui/feedback/useAttempt';
import type { ShownClass } from './useShownClass';

export function EarlierRecordsOffer({ shown }: { shown: ShownClass }) {
  const { inClass, records, levels } = shown;
  /** The ids of the skills for which she has said no. */
  const [declined, setDeclined] = useRemembered(`earlier-records-${inClass.id}`);
  const attempt = useAttempt();
  const save = useSave();
  const earlier = earlierRecords(records, inClass, levels).filter(
    ({ skillId }) => !declined.includes(skillId),
  );
  if (earlier.length === 0) return null;
  const skills = levels.standards.filter((it) =>
    earlier.some(({ skillId }) => skillId === it.standardId),
  );
  const amount = plural(earlier.length, 'earlier record');

  function count() {
    const edits = countInClass(earlier, inClass.id);
    const lines = changedLevels(records, inClass.id, levels, edits);
    attempt({
      question: {
        title: `Count ${amount} in ${inClass.name}?`,
        message:
          'They become the class’s evidence for good. Its co-teachers then see them, with your notes. Families see the levels and the dates, but not the notes.',
        lists: lines.length > 0 ? [{ heading: 'These levels change', lines }] : [],
        confirmLabel: 'Count Them',
      },
      run: () => save(...edits),
      done: `${amount} counted in ${inClass.name}`,
    });
  }

  const decline = () => setDeclined([declined, ...skills.map((it) => it.standardId)].join(' '));
  return (
    <Alert severity="info">
      You have {amount} of {inWords(skills.map(({ name }) => name))} for these students. Your own
      records do not count in this class.
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        <Button size="small" variant="outlined" onClick={count}>
          Count Them in This Class
        </Button>
        <Button size="small" onClick={decline}>
          Keep Them as Mine
        </Button>
      </Box>
    </Alert>
  );
}

// Shows each edit beside the value that it met, and lets the teacher choose one.
import { Button, Divider, Stack, Typography } from '@mui/material';
import { inDispute, presentAtStake } from '@/domain/records/finalsAtStake';
import { editOf, recordOf } from '@/domain/records/newerValues';
import { formatMoment } from '@/lib/dates';
import { isSameValue } from '@/lib/values';
import { useAllRecords, useClient, useSave } from '@/sync/hooks';
import type { Replacement } from '@/sync/Outbox';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { ViewDialog } from '@/ui/ViewDialog';
import { CoveredDialog } from '@/widgets/projector/Covered';
import { SideBySide } from './SideBySide';

interface ReplacementsDialogProps {
  replacements: Replacement[];
  onClose: () => void;
}

export default function ReplacementsDialog({ replacements, onClose }: ReplacementsDialogProps) {
  return (
    <CoveredDialog onClose={onClose}>
      <ViewDialog title="Changed in two places" onClose={onClose}>
        <Stack spacing={2} divider={<Divider />}>
          {replacements.map((each) => (
            <Comparison key={each.key} replacement={each} />
          ))}
        </Stack>
      </ViewDialog>
    </CoveredDialog>
  );
}

function wordsFor({ isKept, isOwn }: Replacement) {
  if (isKept || isOwn) {
    return { outcome: 'The newer one was kept.', swap: 'Use the older', stay: 'Keep the newer' };
  }
  return { outcome: 'Your edit replaced theirs.', swap: 'Put theirs back', stay: 'Keep mine' };
}

function Comparison({ replacement }: { replacement: Replacement }) {
  const { key, at, edits, by, isKept, isOwn } = replacement;
  const client = useClient();
  const save = useSave();
  const attempt = useAttempt();
  const records = useAllRecords();
  const [mine, theirs] = inDispute(edits[0] ?? replacement.theirs, replacement.theirs);
  const [stayed, lost] = isKept ? [theirs, mine] : [mine, theirs];
  const words = wordsFor(replacement);

  const sides = [
    { heading: isOwn ? 'By you, elsewhere' : `By ${by ?? 'a colleague'}`, edit: theirs },
    { heading: `By you, ${formatMoment(at)}`, edit: mine },
  ];
  // A third value may have come since, and she must see it before she replaces it.
  const present = editOf(stayed, Object.keys(stayed.set ?? {}), {
    ...stayed.set,
    ...recordOf(records, stayed),
    ...presentAtStake(recordOf(records, stayed), stayed),
  });
  const hasChangedAgain = !isSameValue(present.set, stayed.set);
  if (hasChangedAgain) sides.push({ heading: 'Saved now', edit: present });

  function swap() {
    save(lost);
    client.dismissNotice(key);
  }

  return (
    <div>
      <Typography sx={{ fontWeight: 600 }}>
        {hasChangedAgain ? 'This has changed again since.' : words.outcome}
      </Typography>
      <SideBySide sides={sides} />
      <Button onClick={() => attempt({ run: swap })}>{words.swap}</Button>
      <Button onClick={() => client.dismissNotice(key)}>
        {hasChangedAgain ? 'Keep what is saved' : words.stay}
      </Button>
    </div>
  );
}

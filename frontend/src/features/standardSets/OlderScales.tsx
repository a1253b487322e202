// The open classes whose scale is not the set's, and the way to bring them up to date.
import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useClient } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { ViewDialog } from '@/ui/ViewDialog';
import { useSaveSetMutation } from './api';
import { OBSTACLES } from './obstacles';
import { ScaleChange } from './ScaleChange';
import { useCheckSent } from './useCheckSent';

const MOST_LISTED = 10;

interface Review {
  /** What was previewed. If the set has changed since, the server refuses it. */
  body: Schemas['StandardSetReplacement'];
  change: Schemas['ScalePreview'];
}

export function OlderScales({ outline }: { outline: Schemas['StandardSetOutline'] }) {
  const { set, onOlderScales: classes } = outline;
  const client = useClient();
  const attempt = useAttempt();
  const checkSent = useCheckSent();
  const [saveSet, { isLoading: isSaving }] = useSaveSetMutation();
  const [isReading, setIsReading] = useState(false);
  const [review, setReview] = useState<Review | null>(null);
  const path = { id: set.id };

  async function preview() {
    checkSent();
    const { title, subject, gradeLevel, scale } = set;
    const details = { title, subject, gradeLevel, scale };
    const body = { details, seen: details, catchUp: true };
    setIsReading(true);
    const { scaleChange: change } = await client
      .request('POST /api/standards/sets/{id}/preview', { path, body })
      .finally(() => setIsReading(false));
    setReview(change && { body, change });
  }

  function apply({ body, change }: Review) {
    attempt({
      run: () =>
        saveSet({ path, body })
          .unwrap()
          .finally(() => setReview(null)),
      done: `${plural(change.following, 'class', 'classes')} brought up to date.`,
    });
  }

  if (classes.length === 0) return null;
  const ready = classes.filter(({ obstacle }) => !obstacle);
  const listed = [...ready, ...classes.filter(({ obstacle }) => obstacle)].slice(0, MOST_LISTED);
  return (
    <>
      <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
        {plural(classes.length, 'open class is', 'open classes are')} on an older scale, so the same
        score can give another level there.
        <Box component="ul" sx={{ my: 0.5, pl: 2.5 }}>
          {listed.map(({ name, obstacle }, place) => (
            <li key={place}>
              {name}: {obstacle ? OBSTACLES[obstacle] : 'can be brought up to date'}
            </li>
          ))}
          {classes.length > listed.length && <li>{classes.length - listed.length} more</li>}
        </Box>
        {classes.some(({ obstacle }) => obstacle === 'lockedTerm') && (
          <div>Once none of a class’s terms is locked, you can bring it up to date here.</div>
        )}
        {ready.length > 0 && (
          <Button
            size="small"
            color="inherit"
            variant="outlined"
            sx={{ mt: 1 }}
            loading={isReading}
            onClick={() => attempt({ run: preview })}
          >
            Bring {plural(ready.length, 'Class', 'Classes')} Up to Date
          </Button>
        )}
      </Alert>
      {review && (
        <ViewDialog
          title="Apply this scale?"
          closeLabel="Cancel"
          onClose={() => setReview(null)}
          actions={
            <Button
              variant="contained"
              loading={isSaving}
              disabled={review.change.following === 0}
              onClick={() => apply(review)}
            >
              Apply Scale
            </Button>
          }
        >
          <ScaleChange change={review.change} />
        </ViewDialog>
      )}
    </>
  );
}

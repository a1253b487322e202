// One set: its outline, its scale, and what may be done with the set as a whole.
import ArrowBack from '@mui/icons-material/ArrowBack';
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import type { StandardSet } from '@/domain/standards/outline';
import { setInWords } from '@/domain/standards/sets';
import { plural } from '@/lib/text';
import { useAttempt } from '@/ui/feedback/useAttempt';
import type { Question } from '@/ui/feedback/useConfirm';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { TwoColumns } from '@/ui/TwoColumns';
import { useStandardSetQuery } from '@/widgets/standards/libraryApi';
import { useDeleteSetMutation } from './api';
import { ImportDialog } from './importing/ImportDialog';
import { OlderScales } from './OlderScales';
import { OutlineCard } from './OutlineCard';
import { ScaleCard } from './ScaleCard';
import { SetDialog } from './SetDialog';
import { StandardDialog } from './StandardDialog';

const BACK = (
  <Button
    component={Link}
    to={{ search: '' }}
    startIcon={<ArrowBack />}
    sx={{ alignSelf: 'start', justifySelf: 'start', ml: -1, mt: -1 }}
  >
    All Sets
  </Button>
);

export function SetPage({ id }: { id: string }) {
  const query = useStandardSetQuery(id);
  const isGone = query.error && 'status' in query.error && query.error.status === 404;
  // After any other failure the set stays, so that a lost connection closes no dialog.
  if (query.data && !isGone) return <OpenSet outline={query.data} isStale={query.isError} />;
  return (
    <Page title="Standard Set">
      {BACK}
      <Loaded
        query={query}
        failure={isGone ? 'This set does not exist, or was deleted.' : undefined}
      >
        {() => null}
      </Loaded>
    </Page>
  );
}

function OpenSet({
  outline,
  isStale,
}: {
  outline: Schemas['StandardSetOutline'];
  isStale: boolean;
}) {
  const { set } = outline;
  const attempt = useAttempt();
  const navigate = useNavigate();
  const [deleteSet] = useDeleteSetMutation();
  const [dialog, setDialog] = useState<'import' | 'details' | 'standard' | null>(null);
  const close = () => setDialog(null);

  async function remove() {
    await deleteSet(set.id).unwrap();
    await navigate({ search: '' }, { replace: true });
  }

  const actions = (
    <>
      <Button
        color="error"
        onClick={() => attempt({ question: deletion(set), run: remove, done: 'Set deleted.' })}
      >
        Delete Set
      </Button>
      <Button variant="outlined" onClick={() => setDialog('details')}>
        Edit Details and Scale
      </Button>
      <Button variant="outlined" onClick={() => setDialog('import')}>
        Paste or Import
      </Button>
    </>
  );
  const adding = (
    <Button variant="contained" onClick={() => setDialog('standard')}>
      Add Standard
    </Button>
  );
  return (
    <Page
      title={set.title}
      subtitle={`${setInWords(set)} · ${ownerInWords(set)}`}
      primary={set.mayEdit && adding}
      actions={set.mayEdit && actions}
    >
      {BACK}
      {isStale && (
        <Alert severity="warning">
          This set could not be read again, so it may be out of date.
        </Alert>
      )}
      <OlderScales outline={outline} />
      <TwoColumns main={<OutlineCard outline={outline} />} side={<ScaleCard scale={set.scale} />} />
      {dialog === 'import' && <ImportDialog ofSchool={set.ofSchool} into={set} onClose={close} />}
      {dialog === 'details' && <SetDialog set={set} onClose={close} />}
      {dialog === 'standard' && <StandardDialog outline={outline} onClose={close} />}
    </Page>
  );
}

function ownerInWords({ ofSchool, mayEdit }: StandardSet): string {
  if (!ofSchool) return 'Your own';
  return mayEdit ? 'The school’s' : 'The school’s, which only an administrator can change';
}

function deletion({ title, standardCount, classCount, ofSchool }: StandardSet): Question {
  const used = classCount > 0 ? `It is used in ${plural(classCount, 'class', 'classes')}. ` : '';
  return {
    title: 'Delete this set for good?',
    message: [
      `“${title}” and its ${plural(standardCount, 'standard')} leave ${ofSchool ? 'every teacher’s' : 'your'} library. This cannot be undone, and the set does not go to the trash.`,
      `${used}Classes keep the standards that they have taken from it, with all their tags and levels.`,
      'If you import the list again, a standard rejoins that evidence only where its code and wording leave no doubt. To update the set, import into it instead.',
    ].join('\n\n'),
    confirmLabel: 'Delete for good',
    destructive: true,
  };
}

// A plan as it stood after each change, newest first.
import { Divider, Stack, Typography } from '@mui/material';
import type { Fields, Schemas } from '@/domain/records/records';
import type { StudentPlan } from '@/domain/specialEducation/studentPlans';
import { formatMoment } from '@/lib/dates';
import { useHistoryQuery } from '@/sync/history';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Loaded } from '@/ui/Loaded';
import { ViewDialog } from '@/ui/ViewDialog';
import { PlanDetails } from './PlanDetails';

function versionsOf(entries: Schemas['HistoryEntry'][]) {
  let fields = {} as Fields<'plan'>;
  const changes = entries.filter(({ action }) => action === 'create' || action === 'update');
  const oldestFirst = changes.toReversed().map((entry, place) => {
    fields = { ...fields, ...entry.after };
    return { number: place + 1, entry, fields };
  });
  return oldestFirst.reverse();
}

export function VersionsDialog({ plan, onClose }: { plan: StudentPlan; onClose: () => void }) {
  const isUnsaved = !useClient().isDemo && plan.version === 0;
  const history = useHistoryQuery(
    { kind: 'plan', id: plan.id, version: plan.version },
    { skip: isUnsaved, refetchOnMountOrArgChange: true },
  );
  const list = (entries: Schemas['HistoryEntry'][]) => (
    <Stack spacing={2} divider={<Divider />}>
      {versionsOf(entries).map(({ number, entry, fields }) => (
        <div key={number}>
          <Typography variant="subtitle1" component="h3">
            Version {number} · {entry.userName ?? 'A former colleague'} · {formatMoment(entry.at)}
          </Typography>
          <PlanDetails plan={fields} isVersion />
        </div>
      ))}
    </Stack>
  );
  return (
    <ViewDialog title={`Versions of ${plan.label}`} maxWidth="md" onClose={onClose}>
      {isUnsaved ? (
        <Caption>This plan has not reached the server yet.</Caption>
      ) : (
        <Loaded query={history}>{list}</Loaded>
      )}
    </ViewDialog>
  );
}

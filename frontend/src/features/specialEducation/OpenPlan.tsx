// The plan that the address names: a form for its case manager, and to read for anyone else.
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { PlanDetails, ReadersNote } from './PlanDetails';
import { PlanDialog } from './PlanDialog';
import { usePlans } from './usePlans';

export function OpenPlan({ id, onClose }: { id: string; onClose: () => void }) {
  const { plans, managed } = usePlans();
  const [presetId, setPresetId] = useUrlParam('student');
  const plan = plans.find((each) => each.id === id);

  function close() {
    setPresetId(null);
    onClose();
  }

  if (id === 'new') return <PlanDialog presetId={presetId} onClose={close} />;
  if (!plan) return null;
  if (managed.includes(plan)) return <PlanDialog plan={plan} onClose={close} />;
  return (
    <ViewDialog title={plan.label} onClose={close}>
      <PlanDetails plan={plan}>
        <ReadersNote plan={plan} />
      </PlanDetails>
    </ViewDialog>
  );
}

// Shows the absence form that the URL asks for.
import { lazyPart } from '@/ui/lazy/lazyPart';
import type { Child } from '../familyApi';
import { useAbsenceForm } from './useAbsenceForm';

const AbsenceDialog = lazyPart(() => import('./AbsenceDialog'));

/** Put it outside `Loaded`, or a refresh that fails on a weak connection would close the form. */
export function OpenAbsenceForm({ family = [] }: { family: Child[] | undefined }) {
  const { childId, day, close } = useAbsenceForm();
  const child = family.find(({ id }) => id === childId);
  if (!child?.attendance.canReport) return null;
  return <AbsenceDialog key={child.id} child={child} day={day} onClose={close} />;
}

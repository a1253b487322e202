// Tells a case manager whom no administrator has assigned how long she has the plan.
import type { Row } from '@/domain/records';
import { useRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';

export function UnconfirmedNote({ plan }: { plan: Row<'plan'> }) {
  const isSchools = useRecords(({ student }) => student[plan.studentId]?.ofSchool);
  if (plan.managerAssigned) return null;
  return (
    <Caption>
      You have this plan while you teach the student, until an administrator confirms you as its
      case manager.
      {isSchools && ' Until then you see only your own classes and logs.'}
    </Caption>
  );
}

// Conferences: a teacher's own times, or a guardian's bookings. Someone who is both can switch.
import { lazy, Suspense } from 'react';
import { may } from '@/domain/accounts/roles';
import { useUser } from '@/sync/hooks';
import { Spinner } from '@/ui/Spinner';
import { useUrlParam } from '@/ui/useUrlParam';
import { FamilyConferences } from './family/FamilyConferences';

// It brings the gradebook for its packets, which a parent's phone has no use for.
const TeacherConferences = lazy(() => import('./teacher/TeacherConferences'));

export default function ConferencesPage() {
  const teaches = may(useUser(), 'teach');
  const [side] = useUrlParam('as');
  if (!teaches || side === 'parent') return <FamilyConferences teaches={teaches} />;
  return (
    <Suspense fallback={<Spinner />}>
      <TeacherConferences />
    </Suspense>
  );
}

// Gives the dashboard the family's overview, which it shows to parents.
import { lazy, Suspense } from 'react';
import DashboardPage from '@/features/dashboard/DashboardPage';
import { Spinner } from '@/ui/Spinner';

const FamilyOverview = lazy(() => import('@/features/family/FamilyOverview'));

export function DashboardScreen() {
  const family = (
    <Suspense fallback={<Spinner />}>
      <FamilyOverview />
    </Suspense>
  );
  return <DashboardPage family={family} />;
}

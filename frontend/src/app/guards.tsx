// Keeps screens from those who cannot use them. The server checks again on every request.
import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined?plain';
import { useEffect } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { forgetEndedSignIn } from '@/api/endedSignIn';
import { may, type Ability } from '@/domain/accounts/roles';
import { t } from '@/lib/words';
import { useAppState, useClient, useUser } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { usePartsLoadedAhead } from '@/ui/lazy/usePartsLoadedAhead';
import { Spinner } from '@/ui/Spinner';
import { useOfflineReadiness } from './offline';

export function RequireSignIn() {
  const { pathname, search } = useLocation();
  const user = useUser();
  const { signIn, isReachable } = useAppState((state) => state.connection);
  const hasRecords = useAppState((state) => state.confirmed.epoch !== null);
  const isReady = user !== null && (hasRecords || !may(user, 'teach'));
  const { isDemo } = useClient();
  useOfflineReadiness(isReady && may(user, 'teach') && !isDemo);
  usePartsLoadedAhead(isReady);
  // The user is signed in again, so drop the note that her last sign-in ended.
  useEffect(() => {
    if (isReady) forgetEndedSignIn();
  }, [isReady]);

  if (signIn === 'none') {
    return <Navigate to="/login" replace state={{ from: pathname + search }} />;
  }
  // Wait for her records. Screens with empty lists would look as if her work were lost.
  if (!isReady) return isReachable ? <Spinner /> : <Unreachable />;
  return <Outlet />;
}

export function RequireAbility({ ability }: { ability: Ability }) {
  return may(useUser(), ability) ? <Outlet /> : <Navigate to="/dashboard" replace />;
}

function Unreachable() {
  return (
    <EmptyState
      icon={<CloudOffOutlined />}
      title={t('The server cannot be reached')}
      text={t('This computer has no copy of your records yet. They will appear when it answers.')}
    />
  );
}

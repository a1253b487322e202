// Tells the user that an administrator made a link that resets her password.
import { useDispatch } from 'react-redux';
import type { Schemas } from '@/domain/records/records';
import { dayAt, formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { userSlice } from '@/sync/state';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Banner } from './Banner';

export default function ResetLinkBanner({
  user,
  madeAt,
}: {
  user: Schemas['User'];
  madeAt: string;
}) {
  const client = useClient();
  const dispatch = useDispatch();
  const notify = useNotify();

  async function dismiss() {
    try {
      await client.request('DELETE /api/auth/reset-notice');
      dispatch(userSlice.actions.changed({ ...user, resetLinkMadeAt: null }));
    } catch (error) {
      notify({ message: errorMessage(error), severity: 'error' });
    }
  }

  return (
    <Banner severity="warning" actions={{ [t('Dismiss')]: () => void dismiss() }}>
      {t(
        'An administrator made a password reset link for your account on {day}. If you did not ask for it, tell your school.',
        { day: formatDay(dayAt(madeAt)) },
      )}
    </Banner>
  );
}

// Changes the account on the server, and takes its answer as the signed-in user.
import { useDispatch } from 'react-redux';
import type { Schemas } from '@/domain/records';
import { useClient } from '@/sync/hooks';
import { userSlice } from '@/sync/state';

/** Updates go one at a time, so that the last one chosen is the last to arrive. */
let previous: Promise<unknown> = Promise.resolve();

export function useUpdateProfile() {
  const client = useClient();
  const dispatch = useDispatch();

  return (body: Schemas['ProfileUpdate']) => {
    const update = previous.then(async () => {
      const user = await client.request<Schemas['User']>('/api/auth/me', { method: 'PATCH', body });
      dispatch(userSlice.actions.changed(user));
      return user;
    });
    previous = Promise.allSettled([update]);
    return update;
  };
}

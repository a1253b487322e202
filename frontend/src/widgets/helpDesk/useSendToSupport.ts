// Sends a message to the support inbox, signed in or not.
import { useDispatch } from 'react-redux';
import { request, RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { useAppState, useClient } from '@/sync/hooks';
import { serverApi } from '@/sync/serverApi';
import { useRetryId } from './useRetryId';

const FAILED = msg('Failed to send your message. Please try again later.');

export function useSendToSupport() {
  const client = useClient();
  const dispatch = useDispatch();
  const isSignedIn = useAppState((state) => state.connection.signIn === 'active');
  const retry = useRetryId();

  return async (message: Schemas['NewSupportEmail']) => {
    const body = { ...message, id: retry.idFor(message) };
    try {
      const send = isSignedIn ? client.request : request;
      await send('POST /api/support-emails', { body });
    } catch (error) {
      const reason = error instanceof RequestError && error.body ? ` ${error.message}` : '';
      throw new Error(t(FAILED) + reason, { cause: error });
    }
    retry.confirm();
    dispatch(serverApi.util.invalidateTags(['Support']));
  };
}

// How many messages and announcements wait for the user.
import { useAppState } from '@/sync/hooks';
import { useUnreadCountQuery } from './messagesApi';
import { useMessagePolling } from './polling';

export function useUnreadCounts() {
  const skip = useAppState((state) => state.connection.signIn !== 'active');
  const options = { ...useMessagePolling(30), skip, refetchOnMountOrArgChange: 30 };
  return useUnreadCountQuery(undefined, options).data;
}

export function useUnreadMessages(): number {
  return useUnreadCounts()?.count ?? 0;
}

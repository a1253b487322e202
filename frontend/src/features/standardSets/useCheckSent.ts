// The server previews another scale from the scores that it has, so hers must have reached it.
import { useStore } from 'react-redux';
import type { State } from '@/sync/state';

/** Gives a function that throws while edits are waiting to be sent. */
export function useCheckSent() {
  const store = useStore<State>();
  return () => {
    if (store.getState().outbox.waiting === 0) return;
    throw new Error('Your latest edits are still being sent. Try again once they are saved.');
  };
}

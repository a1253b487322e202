// Saves listings, and offers to undo that.
import { plural } from '@/lib/text';
import { isObject } from '@/lib/values';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { creditsApi } from './api';
import { undoing, type ListingChange } from './listings';

const CHANGED_ELSEWHERE =
  'Not saved, because someone has just changed a class here. Check what it has now, and save again.';
const CHANGED_SINCE = 'Not undone, because a class has been changed again since.';

const isClash = (error: unknown) => isObject(error) && error.status === 409;

/** The function throws when nothing was saved, so that a dialog stays open. */
export function useSaveListings() {
  const [send] = creditsApi.useSaveListingsMutation();
  const notify = useNotify();

  async function undo(changes: ListingChange[]) {
    const { error } = await send(undoing(changes));
    if (!error) notify('Undone');
    else {
      const message = isClash(error) ? CHANGED_SINCE : `Not undone. ${errorMessage(error)}`;
      const action = isClash(error) ? undefined : undoAction(changes);
      notify({ message, severity: 'error', action });
    }
  }

  function undoAction(changes: ListingChange[]) {
    return { label: 'Undo', onClick: () => void undo(changes) };
  }

  return async (changes: ListingChange[]) => {
    if (changes.length === 0) return;
    try {
      await send(changes).unwrap();
    } catch (error) {
      throw isClash(error) ? new Error(CHANGED_ELSEWHERE) : error;
    }
    const message = `Saved ${plural(changes.length, 'class', 'classes')}`;
    notify({ message, action: undoAction(changes) });
  };
}

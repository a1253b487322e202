// Takes up a user's key, and seals whatever of hers this browser still holds in the clear.
import { keyOf } from '@/api/cookies';
import { setPageKey } from '@/lib/sealing/pageKey';
import { SealedStorage } from '@/lib/sealing/SealedStorage';
import { sealPlainDrafts } from '@/ui/forms/drafts';
import { sealPlainEntries } from './cache/entries';
import { sealRecoveryCopy } from './cache/recovery';
import { isOutboxKey } from './Outbox';

/** False when the browser does not have her key. */
export function unlock(userId: string): boolean {
  const key = keyOf(userId);
  if (!key) return false;
  setPageKey(key);
  // The cache goes first, because sealing shrinks it and so makes room for the rest.
  sealPlainEntries(userId);
  sealRecoveryCopy(userId);
  sealPlainDrafts(userId);
  sealOutbox(userId);
  return true;
}

/** Also for someone who is now a parent, and whose outbox no page opens. */
function sealOutbox(userId: string): void {
  const sealed = new SealedStorage(localStorage);
  for (const key of Object.keys(localStorage)) {
    if (isOutboxKey(userId, key)) sealed.sealInPlace(key);
  }
}

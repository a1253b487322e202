// redux-persist's storage: the instant and offline copy, written when edits pause.
//
// Nothing depends on it. It may be stale, torn by another tab, or absent.
import { markedUserId } from '@/api/marker';
import type { Records } from '@/domain/records';
import { whenIdle } from '@/lib/idle';
import { readAppearance, writeAppearance } from '@/ui/theme/storedAppearance';
import type { State } from '../state';
import {
  clearRecordEntries,
  packParts,
  partsUnder,
  readConfirmed,
  readUser,
  RECORD_KEYS,
  USER_KEY,
  writeEntry,
} from './entries';

export type Persisted = Pick<State, 'user' | 'confirmed' | 'appearance'>;

/** Turning a year's grades into text takes long enough to be felt between two scores. */
const PAUSE_MS = 2000;

export class CacheStorage {
  private pause?: ReturnType<typeof setTimeout>;
  private unwritten: Persisted | null = null;
  private written: Records | null = null;

  getItem(): Promise<Partial<Persisted>> {
    const owner = markedUserId();
    const user = owner ? readUser(owner) : null;
    const confirmed = owner ? readConfirmed(owner) : null;
    this.written = confirmed?.records ?? null;
    return Promise.resolve({ appearance: readAppearance(), user, ...(confirmed && { confirmed }) });
  }

  setItem(_key: string, state: Persisted): Promise<void> {
    writeAppearance(state.appearance);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => whenIdle(() => this.flush()), this.written ? PAUSE_MS : 0);
    this.unwritten = state;
    return Promise.resolve();
  }

  removeItem(): Promise<void> {
    this.giveWay();
    return Promise.resolve();
  }

  /** Frees the room that the records take. */
  giveWay(): void {
    clearRecordEntries();
    this.written = null;
  }

  flush(): void {
    const state = this.unwritten;
    this.unwritten = null;
    // After a sign-out, or someone else's sign-in, this tab must not put the records back.
    if (!state?.user || state.user.id !== markedUserId()) return;
    try {
      writeEntry(USER_KEY, { owner: state.user.id, content: state.user });
      if (state.confirmed.epoch) this.writeRecords(state.user.id, state);
    } catch {
      this.giveWay();
    }
  }

  private writeRecords(owner: string, { confirmed: { records, epoch } }: Persisted): void {
    for (const key of RECORD_KEYS) {
      const parts = partsUnder(key);
      const isUnchanged = parts.every((part) => records[part] === this.written?.[part]);
      if (isUnchanged && localStorage.getItem(key) !== null) continue;
      writeEntry(key, { owner, epoch, content: packParts(records, parts) });
    }
    this.written = records;
  }
}

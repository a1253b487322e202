// Messages that the server has not confirmed. They wait in storage, and are sent in order.
//
// Each has a key of its own, so tabs never overwrite each other. Two tabs may both send one. The
// server stores it once, because it keeps its id. Every later release must read this format.
import { RequestError } from '@/api/http';
import type { ThreadKey } from '@/domain/families/threads';
import type { Schemas } from '@/domain/records/records';
import type { KeyStore } from '@/lib/sealing/SealedStorage';
import { errorMessage } from '@/ui/forms/errorMessage';

const FORMAT = 1;
const SEQUENCE_DIGITS = 15;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

export interface Draft {
  id: string;
  body: string;
  /** They are uploaded already. */
  files: Schemas['MessageFile'][];
}

export interface Unsent extends Draft {
  key: string;
  thread: ThreadKey;
  /** Why the server refused it. It is then sent again only when the user asks. */
  refusal?: string;
}

interface Snapshot {
  /** Oldest first. */
  unsent: Unsent[];
  /** Whether the last try did not reach the server. */
  isDelayed: boolean;
}

export class MessageQueue {
  snapshot: Snapshot = { unsent: [], isDelayed: false };
  private readonly listeners = new Set<() => void>();
  private isSending = false;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly prefix: string,
    private readonly store: KeyStore,
    private readonly deliver: (message: Unsent) => Promise<unknown>,
  ) {
    this.refresh();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** False if the browser has no room for it. */
  add({ classId, studentId, guardianId }: ThreadKey, draft: Draft): boolean {
    // Keys must sort in the order of writing, even if the clock was set back since the last one.
    const last = parseInt(this.keys().at(-1)?.slice(this.prefix.length) ?? '', 10) || 0;
    const sequence = String(Math.max(Date.now(), last + 1)).padStart(SEQUENCE_DIGITS, '0');
    const key = `${this.prefix}${sequence}:${draft.id}`;
    if (!this.write({ ...draft, key, thread: { classId, studentId, guardianId } })) return false;
    void this.send();
    return true;
  }

  remove(key: string): void {
    this.store.removeItem(key);
    this.refresh();
  }

  /** Sends a refused message again. */
  retry(message: Unsent): Promise<void> {
    this.update({ ...message, refusal: undefined });
    return this.send();
  }

  /** Sends what waits. After an outage it tries again by itself. */
  async send(): Promise<void> {
    this.refresh();
    if (this.isSending) return;
    this.isSending = true;
    clearTimeout(this.timer);
    const isThrough = await this.sendInOrder();
    this.isSending = false;
    this.failures = isThrough ? 0 : this.failures + 1;
    this.refresh();
    if (isThrough) return;
    const pause = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LONGEST_RETRY_MS);
    this.timer = setTimeout(() => void this.send(), pause);
  }

  private async sendInOrder(): Promise<boolean> {
    // Read storage before each one, since another tab may have sent it or taken it back.
    const next = () => this.read().find(({ refusal }) => !refusal);
    for (let message = next(); message; message = next()) {
      try {
        await this.deliver(message);
        this.remove(message.key);
      } catch (error) {
        if (!isRefusal(error)) return false;
        if (!this.update({ ...message, refusal: errorMessage(error) })) return false;
      }
    }
    return true;
  }

  /** Does not bring back a message that was removed meanwhile. */
  private update(message: Unsent): boolean {
    return this.store.getItem(message.key) === null || this.write(message);
  }

  private write({ key, ...content }: Unsent): boolean {
    try {
      this.store.setItem(key, JSON.stringify({ ...content, format: FORMAT }));
      return true;
    } catch {
      return false;
    }
  }

  private refresh(): void {
    this.snapshot = { unsent: this.read(), isDelayed: this.failures > 0 };
    this.listeners.forEach((listener) => listener());
  }

  private keys(): string[] {
    const all = Array.from({ length: this.store.length }, (_, at) => this.store.key(at) ?? '');
    return all.filter((key) => key.startsWith(this.prefix)).sort();
  }

  /** An entry that cannot be read is left where it is; it may be a newer release's. */
  private read(): Unsent[] {
    return this.keys().flatMap((key) => {
      try {
        const stored = JSON.parse(this.store.getItem(key) ?? '') as Unsent & { format: number };
        return stored.format === FORMAT ? [{ ...stored, key }] : [];
      } catch {
        return [];
      }
    });
  }
}

/** Whether the server said no to the message itself. An outage or an ended sign-in passes. */
function isRefusal(error: unknown): boolean {
  if (!(error instanceof RequestError) || !error.body || error.status >= 500) return false;
  const { code, cause } = error.body;
  if (code === 'too_many_attempts') return cause?.code === 'too_many_messages';
  return code !== 'signed_out' && cause?.code !== 'second_factor_needed';
}

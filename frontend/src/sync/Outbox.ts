// Edits that the server has not yet confirmed, that it refused, or that met an unseen value.
//
// Each batch has a localStorage key of its own, so tabs never overwrite each other. Every later
// release must read this format: docs/sync.md describes it.
import type { Edit } from '@/domain/records/edits';
import { editOf } from '@/domain/records/newerValues';
import type { Schemas } from '@/domain/records/records';
import { newId } from '@/lib/ids';
import type { KeyStore } from '@/lib/sealing/SealedStorage';
import { isSameValue } from '@/lib/values';

export interface QueuedEdit extends Edit {
  opId: string;
  group?: string;
  baseVersion: number;
}

export interface Batch {
  key: string;
  at: string;
  edits: QueuedEdit[];
}

export interface Rejection extends Batch {
  reason: string;
}

/** A notice that one edit met stored values that the teacher had not seen. */
export interface Replacement extends Batch {
  /** The unseen values, as an edit that would set them. */
  theirs: Edit;
  by: string | null;
  /** Whether the same teacher had set the unseen values, in another tab or on another device. */
  isOwn?: boolean;
  /** Whether the unseen values were newer than her edit, and so stayed. */
  isKept?: boolean;
}

type Unseen = Partial<Record<'replaced' | 'kept', Schemas['UnseenValue'][]>>;

const FORMAT = 1;
const SEQUENCE_DIGITS = 15;

export function isOutboxKey(userId: string, key: string): boolean {
  return ['outbox', 'rejected', 'replaced'].some((list) => key.startsWith(`${list}:${userId}:`));
}

export class Outbox {
  private readonly pendingPrefix: string;
  private readonly rejectedPrefix: string;
  private readonly replacedPrefix: string;
  /** Entries never change once written, so each is parsed once. */
  private parsed = new Map<string, Batch | null>();
  private readonly unstored = new Map<string, Batch>();

  /** `makeRoom` is called when storage is full, to delete what can be fetched again. */
  constructor(
    private readonly userId: string,
    private readonly store: KeyStore,
    private readonly makeRoom: () => void,
  ) {
    this.pendingPrefix = `outbox:${userId}:`;
    this.rejectedPrefix = `rejected:${userId}:`;
    this.replacedPrefix = `replaced:${userId}:`;
  }

  /** Whether some entries did not fit in storage, and would be lost if the tab closed. */
  get isOverflowing(): boolean {
    return this.unstored.size > 0;
  }

  /** Writes the entries that did not fit in storage to `spare`. Call it before the page unloads. */
  spillInto(spare: KeyStore): void {
    this.unstored.forEach((entry) => this.tryToStore(entry, spare));
  }

  takeBackFrom(spare: KeyStore): void {
    for (const key of keysOf(spare).filter((each) => isOutboxKey(this.userId, each))) {
      const entry = parse(spare, key);
      if (!entry) continue;
      this.write(entry);
      spare.removeItem(key);
    }
  }

  add(edits: QueuedEdit[]): void {
    // Keys must sort in the order of saving, even if the clock was set back since the last one.
    const lastKey = this.keys(this.pendingPrefix).at(-1) ?? '';
    const last = parseInt(lastKey.slice(this.pendingPrefix.length), 10) || 0;
    const sequence = String(Math.max(Date.now(), last + 1)).padStart(SEQUENCE_DIGITS, '0');
    const key = `${this.pendingPrefix}${sequence}:${newId()}`;
    this.write({ key, at: new Date().toISOString(), edits });
  }

  reject(batch: Batch, edits: QueuedEdit[], reason: string): void {
    const key = this.rejectedPrefix + batch.key.slice(this.pendingPrefix.length);
    const rejection: Rejection = { key, at: batch.at, edits, reason };
    this.write(rejection);
  }

  noteUnseen({ at }: Batch, edit: QueuedEdit, { replaced = [], kept = [] }: Unseen): void {
    const key = this.replacedPrefix + edit.opId;
    if (replaced.length > 0) this.write({ key, ...comparison(at, edit, replaced) });
    if (kept.length === 0) return;
    const notice = { key: `${key}:kept`, ...comparison(at, edit, kept), isKept: true };
    // If several of her edits lost to the same stored value, keep only the last one's notice.
    const isOutdated = ({ isKept, theirs }: Replacement) =>
      isKept && theirs.id === edit.id && isSameValue(theirs.set, notice.theirs.set);
    const outdated = this.replacements().filter(isOutdated);
    this.write(notice);
    outdated.filter((each) => each.key !== notice.key).forEach((each) => this.remove(each.key));
  }

  /** Oldest first. */
  pending(): Batch[] {
    return this.read(this.pendingPrefix);
  }

  rejections(): Rejection[] {
    return this.read(this.rejectedPrefix) as Rejection[];
  }

  replacements(): Replacement[] {
    return this.read(this.replacedPrefix) as Replacement[];
  }

  remove(key: string): void {
    this.store.removeItem(key);
    this.parsed.delete(key);
    this.unstored.delete(key);
    this.unstored.forEach((entry) => this.tryToStore(entry));
  }

  private write(entry: Batch): void {
    this.unstored.set(entry.key, entry);
    if (this.tryToStore(entry)) return;
    this.makeRoom();
    this.tryToStore(entry);
  }

  private tryToStore({ key, ...content }: Batch, store = this.store): boolean {
    try {
      store.setItem(key, JSON.stringify({ format: FORMAT, ...content }));
      return this.unstored.delete(key);
    } catch {
      return false;
    }
  }

  private keys(prefix: string): string[] {
    const keys = [...keysOf(this.store), ...this.unstored.keys()];
    return keys.filter((key) => key.startsWith(prefix)).sort();
  }

  private read(prefix: string): Batch[] {
    return this.keys(prefix).flatMap((key) => {
      const entry = this.unstored.get(key) ?? this.parsed.get(key) ?? parse(this.store, key);
      this.parsed.set(key, entry);
      return entry ?? [];
    });
  }
}

function comparison(at: string, edit: QueuedEdit, unseen: Schemas['UnseenValue'][]) {
  const values = Object.fromEntries(unseen.map(({ field, value }) => [field, value]));
  const fields = Object.keys(values);
  const { opId, baseVersion, seen, set } = edit;
  return {
    at: edit.typedAt ?? at,
    edits: [{ ...editOf(edit, fields, { ...seen, ...set }), opId, baseVersion, seen }],
    theirs: editOf(edit, fields, values),
    by: unseen[0]?.by ?? null,
    isOwn: unseen.every(({ own }) => own),
  };
}

function keysOf(store: KeyStore): string[] {
  return Array.from({ length: store.length }, (_, place) => store.key(place) ?? '');
}

/** An entry that cannot be read is left where it is; it may be a newer release's. */
function parse(store: KeyStore, key: string): Batch | null {
  try {
    const stored = JSON.parse(store.getItem(key) ?? '') as Batch & { format: number };
    return stored.format === FORMAT && Array.isArray(stored.edits) ? { ...stored, key } : null;
  } catch {
    return null;
  }
}

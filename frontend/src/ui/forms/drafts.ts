// Stores unsaved form fields, sealed, for as long as the tab lives.
import { opaqueName } from '@/lib/sealing/pageKey';
import { isSealed } from '@/lib/sealing/seal';
import { SealedStorage } from '@/lib/sealing/SealedStorage';
import { isObject } from '@/lib/values';

type Fields = Record<string, unknown>;

const SECRET_FIELD = /password|secret/i;
/** The key under which a draft stores each field's value from before the user changed it. */
const OPENED = '$opened';

const prefixOf = (scope: string) => `draft:${scope}:`;
const inTab = () => new SealedStorage(sessionStorage);
/**
 * Holds the drafts after a sign-in ends, since the user may close the tab before she signs in
 * again.
 */
const beyondTab = () => new SealedStorage(localStorage);

/** A `draftKey` may hold text, such as a message's subject, so the stored name hides it. */
export function draftStorageKey(scope: string, draftKey: string): string {
  return prefixOf(scope) + opaqueName(draftKey);
}

/** The top-level fields whose values differ from those the form opened with. */
export function changedNames(initial: Fields, current: Fields): string[] {
  return Object.keys(current).filter(
    (name) => JSON.stringify(current[name]) !== JSON.stringify(initial[name]),
  );
}

export function pickFields<Values extends Fields>(
  values: Values,
  names: string[],
): Partial<Values> {
  const entries = Object.entries(values).filter(([name]) => names.includes(name));
  return Object.fromEntries(entries) as Partial<Values>;
}

export function readDraft(key: string): Fields {
  return Object.fromEntries(Object.entries(readStored(key)).filter(([name]) => name !== OPENED));
}

export function readOpened(key: string): Fields {
  const opened = readStored(key)[OPENED];
  return isObject(opened) ? opened : {};
}

function readStored(key: string): Fields {
  try {
    const stored: unknown = JSON.parse(inTab().getItem(key) ?? beyondTab().getItem(key) ?? '{}');
    return typeof stored === 'object' ? { ...stored } : {};
  } catch {
    return {};
  }
}

/**
 * Stores the named fields, except secrets such as passwords. If there are none, it removes the
 * draft.
 */
export function writeDraft(key: string, values: Fields, names: string[], opened?: Fields): void {
  const kept = names.filter((name) => !SECRET_FIELD.test(name));
  const draft = { ...pickFields(values, kept), [OPENED]: opened && pickFields(opened, kept) };
  try {
    if (kept.length === 0) inTab().removeItem(key);
    else inTab().setItem(key, JSON.stringify(draft));
    beyondTab().removeItem(key);
  } catch {
    // Storage is full or blocked. The form still works; only its draft is not kept.
  }
}

export function dropDraft(key: string): void {
  writeDraft(key, {}, []);
}

function keysIn(storage: Storage, scope: string): string[] {
  return Object.keys(storage).filter((key) => key.startsWith(prefixOf(scope)));
}

export function clearDrafts(scope: string): void {
  [...keysIn(sessionStorage, scope), ...keysIn(localStorage, scope)].forEach(dropDraft);
}

/**
 * Copies the user's drafts, or those at `keys`, to localStorage. They are copied still sealed.
 */
export function keepDraftsBeyondTab(scope: string, keys?: string[]): void {
  try {
    for (const key of keys ?? keysIn(sessionStorage, scope)) {
      const stored = sessionStorage.getItem(key) ?? '';
      if (isSealed(stored)) localStorage.setItem(key, stored);
    }
  } catch {
    // Storage is full. The drafts still last as long as the tab.
  }
}

/**
 * Seals any unsealed drafts, and renames them, because their storage keys show the `draftKey` too.
 */
export function sealPlainDrafts(scope: string): void {
  for (const key of keysIn(sessionStorage, scope)) {
    const stored = sessionStorage.getItem(key) ?? '';
    if (isSealed(stored)) continue;
    try {
      inTab().setItem(draftStorageKey(scope, key.slice(prefixOf(scope).length)), stored);
      sessionStorage.removeItem(key);
    } catch {
      // Storage is full. The draft stays as it is, and the next page tries again.
    }
  }
}

// Which language is in force, and what this browser remembers about it.
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import {
  isLanguage,
  TEST_LANGUAGE,
  type LanguageCode,
  type PageLanguage,
} from '@/lib/language/languages';

/** In localStorage. `app/language/start.ts` reads it too. */
const CHOICE = 'language';
/** In sessionStorage: the last `?lang=` that this tab followed. */
const LINK = 'language-of-link';

const listeners = new Set<() => void>();
/** Holds for this page even when storage is full. */
let chosenHere: LanguageCode | undefined;
let lastLink: string | null = null;

/** Staff read English. A parent's language is her account's, and a visitor's is her browser's. */
export function languageInForce(user: Schemas['User'] | null): PageLanguage {
  if (may(user, 'workAtSchool')) return 'en';
  const choice = presentChoice();
  return choice === TEST_LANGUAGE ? choice : (user?.language ?? choice);
}

export function presentChoice(): PageLanguage {
  if (sessionStorage.getItem(CHOICE) === TEST_LANGUAGE) return TEST_LANGUAGE;
  const stored = chosenHere ?? localStorage.getItem(CHOICE);
  return isLanguage(stored) ? stored : browserLanguage();
}

/** False while the language is only a guess from the browser's settings. */
export function hasChosen(): boolean {
  return Boolean(chosenHere ?? sessionStorage.getItem(CHOICE) ?? localStorage.getItem(CHOICE));
}

/** The first of the browser's languages that the app has. */
export function browserLanguage(): LanguageCode {
  return navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';
}

/** A link's `?lang=` counts once, so that a reload does not undo what she has chosen since. */
export function takeLanguageOfLink(search: string): void {
  const code = new URLSearchParams(search).get('lang');
  if (!code || code === (lastLink ?? sessionStorage.getItem(LINK))) return;
  lastLink = code;
  keep(sessionStorage, LINK, code);
  if (code === TEST_LANGUAGE) keep(sessionStorage, CHOICE, code);
  if (isLanguage(code)) rememberChoice(code);
}

export function rememberChoice(code: LanguageCode): void {
  chosenHere = code;
  sessionStorage.removeItem(CHOICE);
  keep(localStorage, CHOICE, code);
}

/** Also changes the page, unless an account's language is in force. */
export function choose(code: LanguageCode): void {
  rememberChoice(code);
  for (const listener of listeners) listener();
}

export function onChoice(listener: () => void): void {
  listeners.add(listener);
}

function keep(storage: Storage, key: string, value: string): void {
  try {
    storage.setItem(key, value);
  } catch {
    // Storage is full.
  }
}

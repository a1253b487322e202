// Keeps the page in the language that is in force, as the user, the address and her choice change.
import type { DataRouter } from 'react-router-dom';
import { rewordRefusals } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import { isLanguage, TEST_LANGUAGE, type PageLanguage } from '@/lib/language/languages';
import { loadLanguage } from '@/lib/language/load';
import type { Translator } from '@/lib/language/translator';
import { setTranslator, translator } from '@/lib/words';
import { connectionSlice, userSlice } from '@/sync/state';
import { LANGUAGE_CHANGED } from '@/ui/useLanguage';
import {
  browserLanguage,
  languageInForce,
  onChoice,
  presentChoice,
  rememberChoice,
  takeLanguageOfLink,
} from '@/widgets/language/choice';
import { isOnlyInEnglish } from '@/widgets/language/englishPages';
import type { Started } from '../store';
import { inPageLanguage } from './refusals';

/** Null stands for English. */
const loaded = new Map<PageLanguage, Translator | null>([['en', null]]);

async function load(code: PageLanguage): Promise<void> {
  const styles = code === 'ar' ? import('@/ui/theme/rightToLeft') : null;
  const [language] = await Promise.all([loadLanguage(code), styles]);
  loaded.set(code, language);
}

function show(language: Translator | null): void {
  if (language === translator) return;
  setTranslator(language);
  document.documentElement.lang = language?.tag ?? 'en';
  document.documentElement.dir = language?.direction ?? 'ltr';
  dispatchEvent(new Event(LANGUAGE_CHANGED));
}

/** For the notice that storage is blocked, when no choice can be read. */
export async function showBrowserLanguage(): Promise<void> {
  const code = browserLanguage();
  if (code !== 'en') show(await loadLanguage(code).catch(() => null));
}

/** Resolves when the page is in its language, or has fallen back to English. */
export function follow(started: Started, router: DataRouter): Promise<void> {
  const { store, client } = started;
  const saveIfUnset = savingOnce(started);
  let wanted: PageLanguage | undefined;
  let hasFailed = false;

  function draw() {
    const isEnglishPage = isOnlyInEnglish(router.state.location.pathname);
    const language = hasFailed || isEnglishPage ? null : loaded.get(wanted ?? 'en');
    // While a language is on its way, the page stays in the last one.
    if (language !== undefined) show(language);
    const lacksLanguage = hasFailed && !isEnglishPage;
    if (lacksLanguage !== Boolean(store.getState().connection.lacksLanguage)) {
      store.dispatch(connectionSlice.actions.changed({ lacksLanguage }));
    }
  }

  async function update() {
    const { user } = store.getState();
    takeLanguageOfLink(router.state.location.search);
    saveIfUnset();
    const code = languageInForce(user);
    if (code !== wanted) {
      wanted = code;
      hasFailed = false;
      const isAccounts = user?.language === code && !may(user, 'workAtSchool') && !client.isDemo;
      // Her sign-in page will then be in her language too.
      if (isAccounts && isLanguage(code)) rememberChoice(code);
      if (!loaded.has(code)) await load(code).catch(() => (hasFailed ||= code === wanted));
    }
    draw();
  }

  rewordRefusals(inPageLanguage);
  store.subscribe(() => void update());
  router.subscribe(() => void update());
  onChoice(() => void update());
  return update();
}

/** Gives a parent's account her present choice while it has no language, so that her mail follows. */
function savingOnce({ store, client }: Started) {
  const tried = new Set<string>();

  async function save(id: string) {
    const choice = presentChoice();
    if (choice === TEST_LANGUAGE) return;
    // The user in the store may be this browser's copy, from before she chose on another device.
    const account = await client.request('GET /api/auth/me');
    const language = account.language ?? choice;
    if (!account.language) await client.request('PATCH /api/auth/me', { body: { language } });
    const { user } = store.getState();
    if (user?.id !== id || user.language) return;
    store.dispatch(userSlice.actions.changed({ ...user, language }));
  }

  return () => {
    const { user, connection } = store.getState();
    if (!user || connection.signIn !== 'active') return;
    if (user.language || may(user, 'workAtSchool') || tried.has(user.id)) return;
    tried.add(user.id);
    save(user.id).catch(() => 'The next visit tries again.');
  };
}

// Fetches the code for languages once the user is a visitor or a parent. Staff never download it.
import type { DataRouter } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import type { Started } from '../store';

export function loadFollower() {
  // Without it the page is in English, which is better than no page.
  return import('./follow').catch(() => null);
}

/** Resolves when the first screen can be drawn in its language. */
export function startLanguage(started: Started, router: DataRouter): Promise<void> | undefined {
  let following: Promise<void> | undefined;

  function check() {
    const { user, connection } = started.store.getState();
    // While a sign-in is being checked, a stored language suggests that it is a parent's.
    const mayBeFamily = user
      ? !may(user, 'workAtSchool')
      : connection.signIn === 'none' || localStorage.getItem('language');
    if (mayBeFamily) following ??= loadFollower().then((it) => it?.follow(started, router));
  }
  started.store.subscribe(check);
  check();
  return following;
}

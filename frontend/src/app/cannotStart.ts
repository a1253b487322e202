// Says why the app has not opened. It uses neither React nor storage, since either may be the cause.
import { msg, t } from '@/lib/words';

export const STORAGE_BLOCKED = {
  title: msg('This browser is blocking site data'),
  text: msg(
    'Teacher Toolkit needs cookies and site data to sign you in, and to keep your work when the network drops. Allow them for this site in the browser’s settings, then reload. On a school computer, your IT staff may have to do it.',
  ),
};

export const START_FAILED = {
  title: msg('Teacher Toolkit could not start'),
  text: msg('Check your connection and reload. If that does not help, tell your administrator.'),
};

/**
 * Tests by reading only. A write would also fail when storage is full, and the app can start then.
 */
export function isStorageBlocked(): boolean {
  try {
    localStorage.key(0);
    sessionStorage.key(0);
    return false;
  } catch {
    return true;
  }
}

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string) {
  return Object.assign(document.createElement(tag), { textContent: t(text) });
}

/** Replaces the server's loading frame with the explanation. index.html has the styles. */
export function explain({ title, text }: { title: string; text: string }): void {
  const reload = element('button', msg('Reload'));
  reload.addEventListener('click', () => location.reload());
  const notice = Object.assign(document.createElement('main'), { className: 'frame frame-notice' });
  notice.append(element('h1', title), element('p', text), reload);
  document.querySelector('.frame-body')?.remove();
  document.body.append(notice);
}

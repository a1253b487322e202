// After an upgrade, an open page asks for chunks that the server no longer has.
import { optionalLoads } from '@/ui/lazy/optionalLoads';

const KEY = 'reloaded-for-chunks';
const AT_MOST_EVERY_MS = 60_000;

export function reloadOnceWhenChunksAreGone(): void {
  addEventListener('vite:preloadError', () => void reloadIfServerAnswers());
}

/** Without a network a reload would swap a working page for the browser's error page. */
async function reloadIfServerAnswers(): Promise<void> {
  if (optionalLoads.size > 0) return;
  if (Date.now() - Number(sessionStorage.getItem(KEY)) < AT_MOST_EVERY_MS) return;
  const answer = await fetch('/', { method: 'HEAD' }).catch(() => null);
  if (!answer?.ok) return;
  sessionStorage.setItem(KEY, String(Date.now()));
  location.reload();
}

// Starts the app.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { demoRole, forgetDemo, isKeptFromAccount } from '@/api/demoMode';
import { App } from '@/app/App';
import { reloadWhenRestored } from '@/app/backForwardCache';
import { explain, isStorageBlocked, START_FAILED, STORAGE_BLOCKED } from '@/app/cannotStart';
import { reloadOnceWhenChunksAreGone } from '@/app/chunks';
import { loadFollower, startLanguage } from '@/app/language/start';
import { createAppRouter, firstScreenLoaded } from '@/app/router';
import '@/app/sharedRules';
import { startOnServer, type Started } from '@/app/store';
import '@/ui/theme/baseline.css';
import { FONT } from '@/ui/theme/typography';

async function startStore(): Promise<Started> {
  const role = demoRole();
  if (role) return (await import('@/app/demo/startDemo')).startDemo(role);
  if (isKeptFromAccount()) return (await import('@/app/demo/startAfterDemo')).startAfterDemo();
  forgetDemo();
  return startOnServer();
}

async function start(): Promise<void> {
  if (isStorageBlocked()) {
    await (await loadFollower())?.showBrowserLanguage();
    explain(STORAGE_BLOCKED);
    return;
  }
  reloadOnceWhenChunksAreGone();
  reloadWhenRestored();
  // Load the font now. If the screen asked for it first, the whole screen would be laid out twice.
  document.fonts.load(`1rem ${FONT}`).catch(() => 'The system font stands in.');
  const router = createAppRouter();
  const { store, client } = await startStore();
  // Keep the server's loading frame until the first screen's code is here, and then render once.
  // Rendering sooner would make the screen start over each time an answer arrived.
  await Promise.all([firstScreenLoaded(router), startLanguage({ store, client }, router)]);

  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  createRoot(root).render(
    <StrictMode>
      <App store={store} client={client} router={router} />
    </StrictMode>,
  );
}

// Do not await this. The chunks that `start` loads import this module, so each would wait for the
// other.
start().catch((error: unknown) => {
  console.error(error);
  explain(START_FAILED);
});

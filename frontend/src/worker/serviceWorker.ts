// Keeps the app's own files in the browser, so that it loads with no network. It stores no record
// and nothing from /api. It imports nothing, because `vite.config.ts` compiles this one file
// alone, and prepends `RELEASE` to it.
declare const self: ServiceWorkerGlobalScope;
/** `entry` is the script that the page starts with. Its name differs in each release. */
declare const RELEASE: { entry: string; files: string[] };

/** Every address gets the same page, so one copy serves them all. */
const PAGE = '/dashboard';
const SINGLE_SIGN_ON = '/api/auth/oidc/';
const WAIT_FOR_PAGE_MS = 2500;
/** Few, to leave the Wi-Fi to the teacher's own requests. */
const DOWNLOADS_AT_ONCE = 3;
/** The previous release is kept for tabs that are still running it. */
const RELEASES_KEPT = 2;

self.addEventListener('install', (event) => event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== 'GET' || origin !== location.origin) return;
  if (!pathname.startsWith('/api/')) {
    event.respondWith(mode === 'navigate' ? openPage(event) : openFile(event.request));
  } else if (mode === 'navigate' && pathname.startsWith(SINGLE_SIGN_ON)) {
    // The browser has preloaded this address already. Left alone it would ask a second time, and
    // the provider's answer works only once.
    event.respondWith(fetchPage(event));
  }
});

/** After a failure the browser tries again, and finds the files that had already arrived. */
async function storeRelease(): Promise<void> {
  const cache = await caches.open(RELEASE.entry);
  const waiting = [...RELEASE.files];

  async function download() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      // A name under /assets holds a hash of the content, so any release's copy will do.
      const held = file.startsWith('/assets/') && (await stored(file));
      await (held ? cache.put(file, held) : cache.add(file));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
  if (!(await storePage(await fetch(PAGE)))) throw new Error('The server has another release.');
  await self.skipWaiting();
}

/**
 * Stores the page only if it is from this release, since another release's files may not be cached.
 */
async function storePage(page: Response): Promise<boolean> {
  if (!page.ok || !page.headers.get('Content-Type')?.startsWith('text/html')) return false;
  const html = await page.text();
  if (!html.includes(RELEASE.entry)) return false;
  const cache = await caches.open(RELEASE.entry);
  await cache.put(PAGE, new Response(html.replace('<html', '<html data-stored'), page));
  return true;
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== RELEASE.entry);
  const outdated = others.slice(0, 1 - RELEASES_KEPT);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.registration.navigationPreload.enable();
  await self.clients.claim();
  for (const tab of await self.clients.matchAll()) tab.postMessage(RELEASE.entry);
}

/** The server's page, which has the school's current settings, unless it is slow or missing. */
async function openPage(event: FetchEvent): Promise<Response> {
  const served = fetchPage(event);
  event.waitUntil(served.then((page) => storePage(page.clone())).catch(() => false));

  const inTime = await Promise.race([
    served.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, WAIT_FOR_PAGE_MS, null)),
  ]);
  // A proxy answers 502 while the server behind it restarts.
  if (inTime && inTime.status < 500) return inTime;
  return (await stored(PAGE, RELEASE.entry)) ?? served;
}

async function fetchPage(event: FetchEvent): Promise<Response> {
  const preloaded = (await event.preloadResponse) as Response | undefined;
  return preloaded ?? fetch(event.request);
}

async function openFile(request: Request): Promise<Response> {
  const held = (await stored(request.url, RELEASE.entry)) ?? (await stored(request.url));
  return held ?? fetch(request);
}

function stored(url: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

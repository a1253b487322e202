// Runs before each test file.
import { afterAll, vi } from 'vitest';
import { trackTimeouts } from './timeouts';

// Most files share a process with others, and with it React, MUI and jsdom: see `testProjects` in
// vite.config.ts. Each still gets the app's own modules anew, and what it leaves is cleared away.
vi.resetModules();
const clearTimeouts = trackTimeouts();
const resetPage = typeof document === 'undefined' ? null : (await import('./page')).preparePage();

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  resetPage?.();
  clearTimeouts();
});

// For tests: prepares jsdom's page for a test file, and leaves it blank for the next.
import { __unsafe_useEmotionCache as useEmotionCache } from '@emotion/react';
import { cleanup, configure, renderHook } from '@testing-library/react';
import { quickenStyles } from './quickStyles';

/** Tests give these what jsdom lacks, such as `scrollIntoView` and the clipboard. */
const EXTENDED = [Element.prototype, HTMLElement.prototype, navigator];

/** Gives a function that puts the object's properties back as they are now. */
function remember(target: object) {
  const properties = Object.getOwnPropertyDescriptors(target);
  return () => {
    for (const key of Reflect.ownKeys(target)) {
      if (!Object.hasOwn(properties, key)) Reflect.deleteProperty(target, key);
    }
    Object.defineProperties(target, properties);
  };
}

/** Emotion writes each style once, unless it is told that they are gone. */
function forgetStyles() {
  const cache = renderHook(useEmotionCache).result.current;
  if (!cache) return;
  cache.sheet.flush();
  cache.inserted = {};
}

function emptyDocument() {
  for (const element of [document.documentElement, document.head, document.body]) {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
  }
  document.head.replaceChildren();
  document.body.replaceChildren();
}

function emptyStorage() {
  localStorage.clear();
  sessionStorage.clear();
  for (const cookie of document.cookie.split('; '))
    document.cookie = `${cookie}; Path=/; Max-Age=0`;
}

/** Gives a function to call after the file's last test. */
export function preparePage(): () => void {
  // A screen's first drawing is slow on a busy machine. The default is one second.
  configure({ asyncUtilTimeout: 20_000 });
  const restorers = [quickenStyles(), ...EXTENDED.map(remember)];

  return () => {
    forgetStyles();
    cleanup();
    emptyDocument();
    emptyStorage();
    history.replaceState(null, '', '/');
    for (const restore of restorers) restore();
  };
}

// Where MUI's styles are written, for each direction of text.
import createCache, { type EmotionCache, type StylisPlugin } from '@emotion/cache';

// The content security policy admits only styles that carry the page's nonce.
const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce;

export function createStyleCache(key: string, stylisPlugins?: StylisPlugin[]): EmotionCache {
  return createCache({ key, nonce, stylisPlugins });
}

/** `rightToLeft.ts` adds the second when it is loaded. */
export const STYLE_CACHES: { ltr: EmotionCache; rtl?: EmotionCache } = {
  ltr: createStyleCache('css'),
};

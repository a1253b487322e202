// The appearance last used on this browser. index.html reads the same key before the first paint.
import { DEFAULT_APPEARANCE, FONT_SIZES, PRIMARY_COLORS, type Appearance } from './appearance';

const KEY = 'theme-storage';

export function readAppearance(): Appearance {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '') as Appearance;
    const isKnown =
      ['light', 'dark'].includes(stored.theme) &&
      PRIMARY_COLORS.includes(stored.primaryColor) &&
      FONT_SIZES.includes(stored.fontSize);
    return isKnown ? stored : DEFAULT_APPEARANCE;
  } catch {
    return DEFAULT_APPEARANCE;
  }
}

/** For a choice made in another tab. Gives a way to stop listening. */
export function onAppearanceStored(follow: (appearance: Appearance) => void): () => void {
  function listener({ key }: StorageEvent) {
    if (key === KEY) follow(readAppearance());
  }
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function writeAppearance(appearance: Appearance): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(appearance));
  } catch {
    // Storage is full. The choice still holds for this page.
  }
}

// A user agent as a person would say it. Order matters: Edge also calls itself Chrome and Safari.
import { t } from '@/lib/words';

const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

const SYSTEMS = {
  Chromebook: /CrOS/,
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Mac: /Macintosh/,
  Windows: /Windows/,
  Linux: /Linux/,
};

export function deviceName(userAgent: string): string {
  const first = (names: Record<string, RegExp>) =>
    Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0];
  const browser = first(BROWSERS);
  const system = first(SYSTEMS);
  if (browser && system) return t('{browser} on {system}', { browser, system });
  return browser ?? system ?? t('Another program');
}

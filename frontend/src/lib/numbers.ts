// Numbers in the reader's language.
import { translator } from './words';

/** '1,200.5', with at most two decimals. */
export function numberInWords(value: number): string {
  return translator?.number(value) ?? value.toLocaleString('en-US', { maximumFractionDigits: 2 });
}

/** '92.5%' for 92.5. Round a grade first, by the gradebook's own rule. */
export function percentInWords(percent: number): string {
  return isolated(`${numberInWords(percent)}%`);
}

/** Keeps '18 / 20' or 'B+' in its order in a right-to-left page. `t` does this for its values. */
export function isolated(text: string): string {
  return translator?.isolate(text) ?? text;
}

/** For what someone wrote. Among Arabic words, 555-010-0177 would otherwise read 0177-010-555. */
export function withPhonesInOrder(text: string): string {
  if (!/\p{Script=Arabic}/u.test(text)) return text;
  return text.replace(/(^|[\s:])([+(]?\p{Nd}[\p{Nd} ().-]{5,}\p{Nd})/gu, '$1\u2066$2\u2069');
}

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

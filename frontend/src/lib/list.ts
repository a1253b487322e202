// Several names in a sentence.
import { translator } from './words';

const FORMAT = new Intl.ListFormat('en-US');

/** 'Ana', 'Ana and Ben', 'Ana, Ben, and Cy'. */
export function inWords(names: readonly string[]): string {
  return translator?.inWords(names) ?? FORMAT.format(names);
}

/** As `inWords`, but with semicolons between names such as 'Biology, period 1'. */
export function namesInWords(names: readonly string[]): string {
  if (translator) return inWords(names);
  if (names.length < 3 || !names.some((name) => name.includes(','))) return inWords(names);
  return `${names.slice(0, -1).join('; ')}; and ${names.at(-1)}`;
}

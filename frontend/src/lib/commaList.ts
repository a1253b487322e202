// A list that English writes with commas alone.
import { translator } from './words';

/** 'Quiz, Test'. Another language writes it in its own way, with its own punctuation. */
export function commaList(items: readonly string[]): string {
  return translator?.inWords(items) ?? items.join(', ');
}

// Several short facts on one line.
import { isolated } from '@/lib/numbers';

/** 'Math 7 · Jan 4'. Each part keeps its own order in a right-to-left page. */
export function dotted(...parts: (string | false)[]): string {
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(' · ');
}

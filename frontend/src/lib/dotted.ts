// Joins the short parts of a caption.
import { isolated } from './numbers';

/** Joins the parts that there are. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(' · ');
}

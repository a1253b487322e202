// The address of the finals sheet for the class and the term that are shown.
import type { Class } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';

export function finalsLink(inClass: Class | undefined, term: Term | null): string {
  const search = new URLSearchParams({
    ...(inClass && { class: inClass.id }),
    ...(term && { term: term.id }),
  }).toString();
  return search ? `/finals?${search}` : '/finals';
}

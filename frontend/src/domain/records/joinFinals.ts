// Joins two edits of an enrollment's finals, term by term and field by field, as the server does.
// Mirrors `Finals::MERGING` in src/records/classes/roster/finals.rs.
import { isSameValue, type Values } from '@/lib/values';
import type { Edit } from './edits';

/** The fields of a final, in the groups that merge separately. */
const GROUPS = [['percent', 'mark'], ['conduct'], ['effort'], ['comment'], ['carried']];

/** One group of fields in one term, or with null in the whole course. */
export interface FinalPart {
  term: unknown;
  fields: string[];
}

export const finalsIn = (values?: Values) => (values?.finals ?? []) as Values[];
const termOf = ({ term = null }: Values) => term;

export function valuesOfPart(finals: Values[], { term, fields }: FinalPart): Values {
  const final = finals.find((each) => termOf(each) === term);
  return Object.fromEntries(fields.map((field) => [field, final?.[field] ?? null]));
}

export function changedParts(before: Values[], after: Values[]): FinalPart[] {
  return [...new Set([...after, ...before].map(termOf))]
    .flatMap((term) => GROUPS.map((fields) => ({ term, fields })))
    .filter((part) => !isSameValue(valuesOfPart(before, part), valuesOfPart(after, part)));
}

/** `finals`, with these parts as they are in `source`. A term that is left blank is dropped. */
export function withParts(finals: Values[], parts: FinalPart[], source: Values[]): Values[] {
  const byTerm = new Map(finals.map((final) => [termOf(final), final]));
  for (const part of parts) {
    const { term } = part;
    byTerm.set(term, { term, ...byTerm.get(term), ...valuesOfPart(source, part) });
  }
  return [...byTerm.values()].filter((final) => changedParts([], [final]).length > 0);
}

/** What an edit sets in this record. Of the finals, it sets only the parts that it changed. */
export function setOver(record: Values | undefined, { set, seen }: Edit): Values | undefined {
  if (!record || !set?.finals || !seen?.finals || isSameValue(record.finals, seen.finals)) {
    return set;
  }
  const parts = changedParts(finalsIn(seen), finalsIn(set));
  return { ...set, finals: withParts(finalsIn(record), parts, finalsIn(set)) };
}

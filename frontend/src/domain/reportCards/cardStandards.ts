// A student's levels in one class, as her card has them. Mirrors src/records/report_cards/row.rs.
import { isSameValue } from '@/lib/values';
import type { Standing } from '../gradebook/standing';
import type { Schemas } from '../records/records';
import { masteryAfterTerm, type OwnResult } from '../standards/results';
import { planWordsIn } from './planWords';

type CardLevels = Pick<Schemas['CardClass'], 'standards' | 'scales'>;

/**
 * A class that is graded by standards lists them all, and any other those that she has a level in. A
 * teacher's own skill may be named for a plan's goal, and is then left out. `terms` has the class's
 * own index for each of the card's terms.
 */
export function cardStandards(
  standing: Standing,
  results: OwnResult[],
  terms: (number | null)[],
): CardLevels {
  const { standards, scales }: CardLevels = { standards: [], scales: [] };
  for (const result of results) {
    const { code = null, name, strand = null, scale } = result.standard;
    const levels = terms.map((term) =>
      term === null ? null : (masteryAfterTerm(result, standing.class, term)?.level ?? null),
    );
    const isListed = standing.course.rules.byStandards || levels.some((level) => level !== null);
    if (!isListed || [code, name, strand].some((text) => text && planWordsIn(text))) continue;
    const names = scale.levels.map((level) => level.name);
    const known = scales.findIndex((each) => isSameValue(each, names));
    standards.push({ code, name, strand, scale: known < 0 ? scales.length : known, levels });
    if (known < 0) scales.push(names);
  }
  return { standards, scales };
}

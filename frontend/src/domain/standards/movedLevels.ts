// The levels that differ between two versions of the records, for a preview. Mirrors the server's `ChangedGrades`.
import type { Standing } from '../gradebook/standing';
import { masteryInWords, standardResults, type StandardsBook } from './results';
import { standardLabel } from './tags';

export interface MovedLevel {
  /** The standard's code, or its name. */
  standard: string;
  from: string;
  to: string;
}

/** One student in one class, with that class's standards. */
type Version = [StandardsBook, Standing];

export function movedLevels(before: Version, after: Version): MovedLevel[] {
  const was = standardResults(...before);
  return standardResults(...after).flatMap((now) => {
    const { standard } = now;
    const old = was.find((each) => each.standard.standardId === standard.standardId);
    const [from, to] = [masteryInWords(old ?? { standard, mastery: null }), masteryInWords(now)];
    return old?.mastery?.value === now.mastery?.value
      ? []
      : { standard: standardLabel(standard), from, to };
  });
}

// A student's levels for one sheet, in a class that is graded by standards.
import type { Standing } from '@/domain/gradebook/standing';
import { masteryAfterTerm, standardResults, type StandardsBook } from '@/domain/standards/results';
import { levelName } from '@/domain/standards/scale';
import type { Period } from './period';

export interface Level {
  standard: string;
  level: number;
  name: string;
}

/** Only the standards in which she has a level, as they stood when the period ended. */
export function levelsIn(book: StandardsBook, standing: Standing, { index }: Period): Level[] {
  return standardResults(book, standing).flatMap((result) => {
    const mastery =
      index === null ? result.mastery : masteryAfterTerm(result, standing.class, index);
    if (!mastery) return [];
    const { code, name, scale } = result.standard;
    return { standard: code ?? name, level: mastery.level, name: levelName(scale, mastery.level) };
  });
}

/** The standards at each level, the highest level first. */
export function byLevel(levels: Level[]): { name: string; standards: string[] }[] {
  const names = new Set(levels.toSorted((a, b) => b.level - a.level).map(({ name }) => name));
  return [...names].map((name) => ({
    name,
    standards: levels.filter((each) => each.name === name).map(({ standard }) => standard),
  }));
}

/** Such as '3 Proficient, 1 Developing'. */
export function countLevels(levels: Level[]): string {
  const counts = byLevel(levels).map(({ name, standards }) => `${standards.length} ${name}`);
  return counts.join(', ') || 'No level yet';
}

// The levels in which a standard is judged. Mirrors src/records/standards/scale.rs.
import { msg, t } from '@/lib/words';
import type { Schemas } from '../records/records';

export type Scale = Schemas['Scale'];
type StoredLevel = Schemas['SkillLevel'];

/** The names by which a teacher's own records store levels 1 to 4. */
export const LEVELS = ['Beginning', 'Developing', 'Proficient', 'Advanced'] as const;
const NUMBERS = ['1', '2', '3', '4', '5', '6'] as const;

/** The scale of skills. On a four-point rubric, each point is one level. */
export const SKILL_SCALE: Scale = {
  levels: [
    { name: msg('Beginning'), from: 0 },
    { name: msg('Developing'), from: 50 },
    { name: msg('Proficient'), from: 75 },
    { name: msg('Advanced'), from: 90 },
  ],
  mastery: 3,
};

/** The default scale's names are translated. Any other stays as the school typed it. */
export function shownLevelName(name: string): string {
  return LEVELS.some((level) => level === name) ? t(name) : name;
}

/** Levels count from 1. */
export function levelName({ levels }: Scale, level: number): string {
  return shownLevelName(levels[level - 1]?.name ?? '');
}

/** The level that a percentage gives, once it is rounded to two decimals, as cut-offs are. */
export function levelAt({ levels }: Scale, percent: number): number {
  return Math.max(levels.findLastIndex(({ from }) => percent >= from) + 1, 1);
}

/** The number of a progress record's `level`. */
export function levelNumber(stored: StoredLevel): number {
  return LEVELS.findIndex((name) => name === stored) + 1 || Number(stored);
}

/** The `level` to store in a class's progress record. */
export function storedLevel(level: number): StoredLevel {
  const stored = NUMBERS[level - 1];
  if (!stored) throw new Error(`No scale has a level ${level}.`);
  return stored;
}

/** How a level stands to mastery, for choosing its color. */
export function levelTone({ mastery }: Scale, level: number) {
  if (level >= mastery) return level > mastery ? 'success' : 'info';
  return level === mastery - 1 ? 'warning' : 'neutral';
}

/** The same, for a teacher's own record of a skill. */
export function skillTone(stored: StoredLevel) {
  return levelTone(SKILL_SCALE, levelNumber(stored));
}

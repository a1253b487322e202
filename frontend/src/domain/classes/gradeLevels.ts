// A student's year in school.
import { msg, t } from '@/lib/words';
import type { Schemas } from '../records/records';

export type GradeLevel = Schemas['GradeLevel'];

const NUMBERED = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', '13'] as const;

/** From the lowest up. */
export const GRADE_LEVELS: readonly GradeLevel[] = ['PK', 'TK', 'K', ...NUMBERED];

const EARLY_YEARS: Partial<Record<GradeLevel, string>> = {
  PK: msg('Pre-K'),
  TK: msg('Transitional K'),
  K: msg('Kindergarten'),
};

/** Such as 'Grade 4' or msg('Kindergarten'). */
export function gradeLevelName(level: GradeLevel): string {
  const early = EARLY_YEARS[level];
  return early ? t(early) : t('Grade {level}', { level });
}

/** Both of the years before kindergarten lead to it. */
export function nextGradeLevel(level: GradeLevel): GradeLevel | null {
  return level === 'PK' ? 'K' : (GRADE_LEVELS[GRADE_LEVELS.indexOf(level) + 1] ?? null);
}

export const GRADE_LEVEL_OPTIONS = GRADE_LEVELS.map((value) => ({
  value,
  label: gradeLevelName(value),
}));

// Reads and shows what a teacher types as a final grade: an override, or a mark.
import type { FinalMark } from '@/domain/gradebook/course';
import type { FinalValues } from '@/domain/gradebook/finals';
import { MARK_NAMES, type ShownGrade } from '@/domain/gradebook/shownGrade';
import { percentForLetter } from '@/domain/grading/letters';
import { parseScore } from '@/domain/grading/parseScore';
import type { GradeRules } from '@/domain/grading/rules';

export type Reading = { values: FinalValues } | { problem: string };

const MAX_PERCENT = 200;
/** An override this many points from the calculated grade may be a slip, such as 9 for 95. */
export const WIDE_GAP = 30;
const SPELLINGS: Record<FinalMark, string[]> = {
  incomplete: ['i', 'inc', 'incomplete'],
  pass: ['p', 'pass'],
  noPass: ['np', 'no pass'],
  withdrawn: ['w', 'withdrawn'],
  noGrade: ['ng', 'no grade'],
};
export const MARKS = Object.keys(SPELLINGS) as FinalMark[];
const MARK_HINT = 'I, P, NP, W or NG';

export function finalText({ percent = null, mark }: FinalValues, rules: GradeRules): string {
  if (mark) return MARK_NAMES[mark];
  return percent === null || rules.byStandards ? '' : `${percent}%`;
}

export function isFarFrom(calculated: ShownGrade, { percent = null }: FinalValues): boolean {
  if (percent === null || calculated.percent === undefined) return false;
  // In hundredths, because 80.1 - 50.1 is just under 30 in floating point.
  return Math.round(Math.abs(percent - calculated.percent) * 100) >= WIDE_GAP * 100;
}

export function readFinal(text: string, { letters, byStandards }: GradeRules): Reading {
  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ');
  if (typed === '') return { values: { percent: null, mark: null } };

  // On a scale where P means 'proficient', it must not mean 'pass'.
  const isLetter = !byStandards && percentForLetter(typed, letters) !== null;
  const mark = MARKS.find((each) => SPELLINGS[each].includes(typed));
  if (mark && !isLetter) return { values: { percent: null, mark } };
  if (byStandards) return { problem: `This class is graded by standards. Type ${MARK_HINT}.` };

  const parsed = parseScore(typed, 100, letters);
  if (parsed.kind === 'score') {
    if (parsed.score > MAX_PERCENT) return { problem: `Use 0 to ${MAX_PERCENT}.` };
    return { values: { percent: parsed.score, mark: null } };
  }
  const isNearMiss = /^(-?[\d.,]+%?|[a-f][+-]?)$/.test(typed);
  if (parsed.kind === 'invalid' && isNearMiss) return { problem: parsed.message };
  return { problem: `Type a percentage, a letter, or ${MARK_HINT}.` };
}

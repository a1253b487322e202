// A current grade as every screen shows it. The letter and the pass follow the rounded number.
import type Fraction from 'fraction.js';
import { letterFor, passMark } from '../grading/letters';
import { formatPercent, roundPercent } from '../grading/percent';
import type { GradeRules } from '../grading/rules';

export interface ShownGrade {
  label: string;
  tone: 'neutral' | 'error';
  percent?: number;
  letter?: string;
  fails: boolean;
}

export function shownGrade(
  current: Fraction | null,
  { decimals, letters, byStandards }: GradeRules,
): ShownGrade {
  if (byStandards) return { label: 'By standards', tone: 'neutral', fails: false };
  if (current === null) return { label: 'N/A', tone: 'neutral', fails: false };
  const percent = roundPercent(current, decimals);
  const letter = letterFor(percent, letters);
  const fails = percent < passMark(letters);
  const label = `${formatPercent(current, decimals)} ${letter}`;
  return { label, tone: fails ? 'error' : 'neutral', percent, letter, fails };
}

// A current grade as every screen shows it. The letter and the pass follow the rounded number.
import type Fraction from 'fraction.js';
import { isolated } from '@/lib/numbers';
import { msg, t } from '@/lib/words';
import { letterFor, passMark } from '../grading/letters';
import { formatPercent, roundPercent } from '../grading/percent';
import { rulesOf, type GradeRules } from '../grading/rules';
import { courseGrade, termGrade, type Course, type FinalMark } from './course';

export interface ShownGrade {
  label: string;
  tone: 'neutral' | 'error';
  percent?: number;
  letter?: string;
  /** It stands in place of the percentage and the letter. */
  mark?: FinalMark;
  fails: boolean;
}

export const MARK_NAMES: Record<FinalMark, string> = {
  incomplete: msg('Incomplete'),
  pass: msg('Pass'),
  noPass: msg('No Pass'),
  withdrawn: msg('Withdrawn'),
  noGrade: msg('No Grade'),
};

export function shownMark(mark: FinalMark): ShownGrade {
  const fails = mark === 'noPass';
  return { label: t(MARK_NAMES[mark]), tone: fails ? 'error' : 'neutral', mark, fails };
}

/** The grade or the mark of the term with this index, or with null of the whole course. */
export function shownIn(course: Course, term: number | null): ShownGrade {
  const mark = term === null ? course.mark : course.terms[term]?.mark;
  if (mark) return shownMark(mark);
  const grade = term === null ? courseGrade(course) : termGrade(course, term);
  return shownGrade(grade, rulesOf(course));
}

export function shownGrade(
  current: Fraction | null,
  { decimals, letters, byStandards }: GradeRules,
): ShownGrade {
  if (byStandards) return { label: t('By standards'), tone: 'neutral', fails: false };
  if (current === null) return { label: t('N/A'), tone: 'neutral', fails: false };
  const percent = roundPercent(current, decimals);
  const letter = letterFor(percent, letters);
  const fails = percent < passMark(letters);
  const label = isolated(`${formatPercent(current, decimals)} ${letter}`);
  return { label, tone: fails ? 'error' : 'neutral', percent, letter, fails };
}

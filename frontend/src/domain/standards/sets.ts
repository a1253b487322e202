// How sets of standards are described and narrowed down.
import { compareText, plural } from '@/lib/text';
import type { StandardSet } from './outline';

/** 'Grade 3' or 'Grades K-5'. Other words, such as 'High school', stay as they are. */
export function gradeInWords(grade: string): string {
  if (/^(P?K|\d+)$/i.test(grade)) return `Grade ${grade}`;
  return /^(P?K|\d+) ?[-–] ?\d+$/i.test(grade) ? `Grades ${grade}` : grade;
}

/** Such as 'Math · Grade 3 · 42 standards'. */
export function setInWords({ subject, gradeLevel, standardCount }: StandardSet): string {
  const parts = [
    subject,
    gradeLevel && gradeInWords(gradeLevel),
    plural(standardCount, 'standard'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Pre-kindergarten and kindergarten come before the numbers. */
export function compareGrades(a: string, b: string): number {
  const rank = (grade: string) => [/^PK\b/i, /^K\b/i, /^/].findIndex((start) => start.test(grade));
  return rank(a) - rank(b) || compareText(a, b);
}

export function isSameLabel(a: string | null | undefined, b: string): boolean {
  return compareText(a ?? '', b) === 0;
}

/** Leaves out blanks, and repeats that differ only in their capitals. */
function distinct(labels: readonly (string | null | undefined)[]): string[] {
  const filled = [...new Set(labels)].flatMap((label) => label ?? []);
  return filled.filter((label) => filled.find((other) => isSameLabel(other, label)) === label);
}

export function subjectsOf(sets: readonly StandardSet[]): string[] {
  return distinct(sets.map(({ subject }) => subject)).sort(compareText);
}

export function gradeOptions(grades: readonly (string | null | undefined)[]) {
  const sorted = distinct(grades).sort(compareGrades);
  return sorted.map((value) => ({ value, label: gradeInWords(value) }));
}

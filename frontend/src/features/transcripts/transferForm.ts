// A transfer course as it is typed, and as the server takes it.
import { z } from 'zod';
import { GRADE_LEVELS } from '@/domain/classes/gradeLevels';
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import { foldedLetter, pointsFor, type CardSettings } from '@/domain/reportCards/settings';
import { requiredText } from '@/ui/forms/rules';
import {
  courseCredits,
  courseTitle,
  courseWeight,
  printedText,
} from '@/widgets/reportCards/courseRules';
import type { TransferCourse, TransferEntry } from './api';

type Mark = keyof typeof MARK_NAMES;
type Grade = Pick<TransferEntry, 'letter' | 'mark'>;

const FIRST_YEAR = 1950;
const SHORT_MARKS: [string, Mark][] = [
  ['P', 'pass'],
  ['NP', 'noPass'],
  ['I', 'incomplete'],
  ['W', 'withdrawn'],
  ['NG', 'noGrade'],
];

/** A letter of the school's comes before a mark that is written the same way. */
export function readGrade(text: string, { gradePoints }: CardSettings): Grade | null {
  const isTyped = (name: string) => foldedLetter(name) === foldedLetter(text);
  const listed = gradePoints.find(({ letter }) => isTyped(letter));
  if (listed) return { letter: listed.letter, mark: null };
  const found = SHORT_MARKS.find(([short, mark]) => isTyped(short) || isTyped(MARK_NAMES[mark]));
  return found ? { letter: null, mark: found[1] } : null;
}

export function gradeInWords({ letter, mark }: Grade): string {
  return mark ? MARK_NAMES[mark] : (letter ?? '');
}

/** '2025–26' for 2025. */
export function schoolYearName(began: number): string {
  return `${began}–${String(began + 1).slice(2)}`;
}

/** The latest first. */
export function yearOptions(thisYear: number) {
  const years = Array.from({ length: thisYear - FIRST_YEAR + 1 }, (_, ago) => thisYear - ago);
  return years.map((year) => ({ value: String(year), label: schoolYearName(year) }));
}

export function transferSchema(settings: CardSettings) {
  return z.object({
    school: printedText(200).min(1, 'School is required'),
    year: requiredText('Year'),
    gradeLevel: z.string(),
    title: courseTitle.min(1, 'Course is required'),
    grade: requiredText('Grade').refine(
      (text) => text === '' || readGrade(text, settings) !== null,
      'Not a letter with grade points, or a mark',
    ),
    credits: courseCredits,
    weight: courseWeight,
    countsInGpa: z.boolean(),
  });
}

export type TransferValues = z.infer<ReturnType<typeof transferSchema>>;

export function toEntry(
  { grade, ...values }: TransferValues,
  settings: CardSettings,
): TransferEntry {
  return {
    ...values,
    ...readGrade(grade, settings),
    year: Number(values.year),
    gradeLevel: GRADE_LEVELS.find((level) => level === values.gradeLevel) ?? null,
  };
}

export function toValues({ letter, mark, ...entry }: TransferEntry): TransferValues {
  const grade = gradeInWords({ letter, mark });
  return { ...entry, grade, year: String(entry.year), gradeLevel: entry.gradeLevel ?? '' };
}

export function entryOf({ school, year, gradeLevel, course }: TransferCourse): TransferEntry {
  const { title, credits, weight, letter, mark, points } = course;
  // A mark never has points, so it does not tell whether the box was checked.
  const countsInGpa = letter === null || points !== null;
  return { school, year, gradeLevel, title, credits, weight, letter, mark, countsInGpa };
}

/**
 * A course keeps the points that its letter had when it was saved, and saving it again takes the
 * present ones. This says what has changed in between, or is null if nothing has.
 */
export function changeOfPoints({ course }: TransferCourse, settings: CardSettings): string | null {
  const { letter, points, passes } = course;
  if (letter === null) return null;
  const now = pointsFor(settings, letter);
  if (now === null) return `The school’s grade points no longer list ${letter}.`;
  if (points !== null && points !== now) {
    return `${letter} was worth ${points} when this course was saved, and is now worth ${now}.`;
  }
  if (passes === now > 0) return null;
  return passes ? `${letter} no longer earns credits.` : `${letter} now earns credits.`;
}

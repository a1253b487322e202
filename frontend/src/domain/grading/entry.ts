// A grade as one cell of text, both ways: what is shown can be typed or pasted back.
import { today } from '@/lib/dates';
import { addSchoolDays, calendarOf, lockReason } from '../calendar';
import { dueFor, lateness, type GradedWork } from '../course';
import type { Class, GradeValues } from '../records';
import { parseScore } from './parseScore';
import { rulesOf } from './rules';

export type Entry =
  | { changes: Partial<GradeValues>; isExtraCredit?: boolean; problem?: undefined }
  | { problem: string };

/** `8 L` or `8 L2`. The space is needed, because `1l` is more likely a slip for 11. */
const LATE_MARK = /^(?:(?<score>.*\S)\s+)?l(?:ate)?\s*(?<days>\d{1,3})?$/i;

export function entryText(inClass: Class, work: GradedWork): string {
  const { grade } = work;
  if (grade.mark === 'excused') return 'Excused';
  if (grade.score === null) return grade.mark === 'missing' ? 'Missing' : '';
  return grade.late ? `${grade.score} L${lateness(inClass, work)}` : String(grade.score);
}

export function readEntry(text: string, inClass: Class, work: GradedWork): Entry {
  const { assignment, grade } = work;
  if (text.trim() === entryText(inClass, work)) return { changes: {} };
  const locked = lockReason(inClass, assignment.dueDate);
  if (locked) return { problem: locked };
  if (work.carriedFrom) {
    return { problem: `This term’s grade came from ${work.carriedFrom}. See Final grades.` };
  }

  const read = (typed: string) =>
    parseScore(typed, assignment.totalPoints, rulesOf(inClass).letters);
  const late = read(text).kind === 'invalid' ? LATE_MARK.exec(text.trim())?.groups : undefined;
  const typed = read(late ? (late.score ?? String(grade.score ?? '')) : text);
  if (typed.kind === 'invalid') return { problem: typed.message };
  if (late && typed.kind !== 'score')
    return { problem: 'A late mark needs a score, such as 8 L2.' };

  if (typed.kind === 'blank')
    return { changes: { score: null, mark: null, late: false, submittedDate: null } };
  if (typed.kind === 'mark') {
    // Excused work keeps its score, uncounted. On missing work a score would override the mark.
    const cleared =
      typed.mark === 'missing' ? { score: null, late: false, submittedDate: null } : {};
    return { changes: { mark: typed.mark, ...cleared } };
  }

  const submittedDate = late?.days
    ? addSchoolDays(calendarOf(inClass), dueFor(work), Number(late.days))
    : (grade.submittedDate ?? today());
  if (submittedDate === null) return { problem: 'That is more than a year late.' };
  return {
    changes: { score: typed.score, mark: null, late: late !== undefined, submittedDate },
    isExtraCredit: typed.score > assignment.totalPoints && typed.score !== grade.score,
  };
}

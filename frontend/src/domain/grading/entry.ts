// Converts a grade to the text of a grid cell, and back. Whatever a cell shows can be typed or
// pasted.
import { formatDay, today } from '@/lib/dates';
import { plural } from '@/lib/text';
import {
  courseWork,
  dueFor,
  hasMoreTime,
  isMissing,
  isScored,
  lateness,
  scoredRetakes,
  type GradedWork,
} from '../gradebook/course';
import type { Class, GradeValues } from '../records/records';
import { addSchoolDays, calendarOf, daysLate, lockReason } from '../schedule/calendar';
import { parseScore } from './parseScore';
import {
  choicesFor,
  lastRetake,
  retakeObstacle,
  retakeText,
  withLastRetake,
  withRetake,
  type Choice,
  type Choices,
} from './retakeEntry';
import { rulesOf } from './rules';

export type Entry =
  | {
      changes: Partial<GradeValues>;
      isExtraCredit?: boolean;
      /** The score that was typed, if it is a retake's. */
      retakeScore?: number;
      problem?: undefined;
    }
  | { problem: string; choices?: Choices };

/** The entry's score, if it is new and above the total. */
export function extraCreditIn(entry: Entry): number | null {
  if (entry.problem !== undefined || !entry.isExtraCredit) return null;
  return entry.retakeScore ?? entry.changes.score ?? null;
}

/**
 * Matches a late mark, such as `8 L2`. The space is required, because `1l` is probably a typo for
 * 11.
 */
const LATE_MARK = /^(?:(?<score>.*\S)\s+)?l(?:ate)?\s*(?<days>\d{1,3})?$/i;

export function hasLateMark(text: string): boolean {
  return LATE_MARK.test(text.trim());
}

/**
 * The date that a late mark counts from. It is the class's due date, so `L1` means the same day for
 * a student with more time. If the student's own due date is earlier, that is used instead.
 * Otherwise she could have a penalty with no late mark in her cell.
 */
export function lateFrom(work: GradedWork): string {
  const own = dueFor(work);
  return own < work.assignment.dueDate ? own : work.assignment.dueDate;
}

/**
 * The number after the L. The penalty counts from the student's own due date, so it can be for
 * fewer days.
 */
export function markedDays(inClass: Class, work: GradedWork): number {
  const { late, submittedDate } = work.grade;
  return late && submittedDate ? daysLate(calendarOf(inClass), lateFrom(work), submittedDate) : 0;
}

/** After a retake, this is what the attempts come to. */
export function entryText(inClass: Class, work: GradedWork): string {
  const { grade } = work;
  if (grade.mark === 'excused') return 'Excused';
  const score = shownScore(inClass, work);
  if (score === null) return grade.mark === 'missing' ? 'Missing' : '';
  const days = markedDays(inClass, work);
  return days > 0 ? `${score} L${days}` : String(score);
}

function shownScore(inClass: Class, work: GradedWork): number | null {
  const { score, retakes } = work.grade;
  return retakes.length > 0 ? courseWork(inClass, work, today()).score : score;
}

/** The work as it would be without its retakes. */
export function firstAttempt(work: GradedWork): GradedWork {
  return withChanges(work, { retakes: [] });
}

/** Why no score can be entered for this work, or null if one can. */
export function closedReason(inClass: Class, work: GradedWork): string | null {
  const locked = lockReason(inClass, work.assignment.dueDate);
  if (locked || !work.carriedFrom) return locked;
  return `This term’s grade came from ${work.carriedFrom}. See Enrollment, under her grade.`;
}

/** What to tell the teacher when a student's own due date makes a mark count for less. */
export function remarkOn(inClass: Class, work: GradedWork, day: string): string | null {
  const { grade } = work;
  if (isMissing(grade)) {
    return hasMoreTime(work, day) ? `Missing counts only after ${formatDay(dueFor(work))}` : null;
  }
  if (!grade.late || !isScored(grade) || grade.mark === 'excused') return null;
  const counted = lateness(inClass, work);
  if (counted === markedDays(inClass, work)) return null;
  const counts = counted === 0 ? 'on time' : `${plural(counted, 'day')} late`;
  return `Counts as ${counts}, since it was due ${formatDay(dueFor(work))} for this student`;
}

export function withChanges(work: GradedWork, changes: Partial<GradeValues>): GradedWork {
  return { ...work, grade: { ...work.grade, ...changes } };
}

/**
 * Reads what the teacher typed into a cell. A score alone keeps any late mark, and `L0` removes it.
 * `isAmended` means that she edited the cell's existing text, so if the late mark is gone, she
 * deleted it on purpose. `r18` adds a retake. In a cell that has one, any other change of the score
 * needs her `choice` of the attempt that it is about.
 */
export function readEntry(
  text: string,
  inClass: Class,
  work: GradedWork,
  isAmended = false,
  choice?: Choice,
): Entry {
  const { totalPoints } = work.assignment;
  // On a scale that has a letter such as R, the letter wins.
  const isScore = parseScore(text, totalPoints, rulesOf(inClass).letters).kind !== 'invalid';
  const retake = isScore ? undefined : retakeText(text);
  if (retake !== undefined) return readRetake(retake, inClass, work);
  if (!lastRetake(work.grade) || choice === 'first') {
    return readAttempt(text, inClass, firstAttempt(work), isAmended);
  }
  return readOverRetakes(text, inClass, work, isAmended, choice);
}

function readRetake(text: string, inClass: Class, work: GradedWork): Entry {
  const { assignment, grade } = work;
  const problem = closedReason(inClass, work) ?? retakeObstacle(grade);
  if (problem) return { problem };
  const typed = parseScore(text, assignment.totalPoints, rulesOf(inClass).letters);
  if (typed.kind === 'invalid') return { problem: typed.message };
  if (typed.kind !== 'score') return { problem: 'A retake needs a score, such as r18.' };
  const isExtraCredit = typed.score > assignment.totalPoints;
  return { changes: withRetake(grade, typed.score), retakeScore: typed.score, isExtraCredit };
}

function readOverRetakes(
  text: string,
  inClass: Class,
  work: GradedWork,
  isAmended: boolean,
  choice?: Choice,
): Entry {
  const { assignment, grade } = work;
  // Read it as if the result that the cell shows were the only attempt.
  const shown = shownScore(inClass, work);
  const asShown = withChanges(work, { score: shown, retakes: [] });
  const entry = readAttempt(text, inClass, asShown, isAmended);
  if (entry.problem !== undefined || Object.keys(entry.changes).length === 0) return entry;

  const { score = null, mark, ...timing } = entry.changes;
  const unexcused = grade.mark === 'excused' && { mark: null };
  // The first attempt keeps its date, unless she typed a late mark or took one away.
  const details = { ...unexcused, ...(timing.late !== undefined && timing) };
  if (score === shown) return { changes: details };

  if (choice === 'all') return { changes: { ...entry.changes, retakes: [] } };
  if (choice === 'last' && score === null) return { changes: withLastRetake(grade, null) };
  if (choice && score !== null) {
    const retakes = choice === 'last' ? withLastRetake(grade, score) : withRetake(grade, score);
    const isExtraCredit = score > assignment.totalPoints;
    return { changes: { ...details, ...retakes }, retakeScore: score, isExtraCredit };
  }
  const attempts = [grade, ...scoredRetakes(grade)].flatMap((attempt) => attempt.score ?? []);
  const choices = choicesFor(score === null ? (mark ?? 'blank') : 'score', grade);
  return { problem: `It was retaken (${attempts.join(', then ')}).`, choices };
}

function readAttempt(text: string, inClass: Class, work: GradedWork, isAmended: boolean): Entry {
  const { assignment, grade } = work;
  const shown = entryText(inClass, work);
  if (text.trim() === shown) return { changes: {} };
  const closed = closedReason(inClass, work);
  if (closed) return { problem: closed };

  const read = (typed: string) =>
    parseScore(typed, assignment.totalPoints, rulesOf(inClass).letters);
  const late = read(text).kind === 'invalid' ? LATE_MARK.exec(text.trim())?.groups : undefined;
  const typed = read(late ? (late.score ?? String(grade.score ?? '')) : text);
  if (typed.kind === 'invalid') {
    const spaced = text.trim().replace(/(\d)l(\d+)$/i, '$1 L$2');
    const hint = spaced === text.trim() ? null : `For late work, type ${spaced}.`;
    return { problem: hint ?? typed.message };
  }
  if (late && typed.kind !== 'score')
    return { problem: 'A late mark needs a score, such as 8 L2.' };

  if (typed.kind === 'blank')
    return { changes: { score: null, mark: null, late: false, submittedDate: null } };
  if (typed.kind === 'mark') {
    // Excused work keeps its score, which does not count. Missing clears the score, because a score
    // would override the mark.
    const cleared =
      typed.mark === 'missing' ? { score: null, late: false, submittedDate: null } : {};
    return { changes: { mark: typed.mark, ...cleared } };
  }

  // Ask for the number of days. Today's date would be a guess, since she may be grading long after
  // the work came in.
  if (late && !late.days && markedDays(inClass, work) === 0) {
    return { problem: `Say how many school days late, such as ${typed.score} L1.` };
  }
  const deletesMark = !late && isAmended && hasLateMark(shown);
  const days = late?.days ?? (deletesMark ? 0 : null);
  const timing = timingOf(inClass, work, days === null ? null : Number(days));
  if (!timing) return { problem: 'That is more than a year late.' };
  return {
    changes: { score: typed.score, mark: null, ...timing },
    isExtraCredit: typed.score > assignment.totalPoints && typed.score !== grade.score,
  };
}

/**
 * The fields that make the work `days` school days late. If `days` is null, its lateness does not
 * change. Returns null if that would be more than a year late.
 */
function timingOf(
  inClass: Class,
  work: GradedWork,
  days: number | null,
): Partial<GradeValues> | null {
  const { late, submittedDate } = work.grade;
  const dated = submittedDate === null && !late ? { submittedDate: today() } : {};
  if (days === 0) return { ...dated, late: false };
  if (days === null || days === markedDays(inClass, work)) return dated;
  const handedIn = addSchoolDays(calendarOf(inClass), lateFrom(work), days);
  return handedIn === null ? null : { late: true, submittedDate: handedIn };
}

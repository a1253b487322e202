// What a class's name says about its course, and the subject that its lessons take from it.
import { isSameValue } from '@/lib/values';
import type { Class, Records } from '../records/records';
import { contentOf, type PlannedLesson } from './planning';

const SECTION_WORD = '(?:period|per|pd|block|hour|hr|section|sec|group)';
/** Such as 'period 3', 'Block A', '3rd hour', 'P3', '(2)', and the B of '7B'. */
const SECTION_MARKS = [
  new RegExp(`\\b${SECTION_WORD}(?:\\.?\\s*#?\\d+[a-z]?|\\.?\\s+[a-z])\\b`, 'gi'),
  new RegExp(`\\b\\d+(?:st|nd|rd|th)\\s+${SECTION_WORD}\\b`, 'gi'),
  /\bp\d+\b|\(\w{1,2}\)/gi,
  /(?<=\d)[a-z]\b/gi,
];

/**
 * A class's name without its section: 'Biology' for 'Biology, period 3'. A bare number stays, since
 * Spanish 1 and Spanish 2 are different courses.
 */
export function courseName(className: string): string {
  return SECTION_MARKS.reduce((name, mark) => name.replace(mark, ' '), className)
    .replace(/\(\s*\)/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:·/–—-]+|[\s,:·/–—-]+$/g, '');
}

/** 'biology' for 'Biology 2'. Undefined if the name does not end in a number. */
export function nameBeforeNumber(className: string): string | undefined {
  return /^(.*\p{L})[\s#,:·–—-]*\d+$/u.exec(className.trim())?.[1]?.toLowerCase();
}

export function subjectFromName(inClass: Class | undefined): string {
  const course = courseName(inClass?.name ?? '');
  return /\p{L}/u.test(course) ? course : 'General';
}

/** Whether the subject, such as 'Biology 1', only names this class, and so suits no other. */
export function namesClass(subject: string, inClass: Class | undefined): boolean {
  if (!inClass) return false;
  return subject === inClass.name || (/\d/.test(subject) && subject === courseName(inClass.name));
}

/** The subject that a lesson has once it is given to the target class. */
export function subjectIn(
  records: Records,
  { subject, classId }: Pick<PlannedLesson, 'subject' | 'classId'>,
  target: Class | undefined,
): string {
  const isName = namesClass(subject, records.class[classId ?? '']);
  return isName && target ? subjectFromName(target) : subject;
}

/** Whether two sections' lessons say the same, though each may be named for its own class. */
export function isSamePlan(records: Records, one: PlannedLesson, other: PlannedLesson): boolean {
  if (!isSameValue(one.standards, other.standards)) return false;
  const subjects = [one.subject, subjectIn(records, one, records.class[other.classId ?? ''])];
  return subjects.some((subject) => isSameValue(contentOf({ ...one, subject }), contentOf(other)));
}

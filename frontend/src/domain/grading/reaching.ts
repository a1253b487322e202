// Works out what a student needs to reach a letter, by trying scores in the real grade arithmetic.
import { plural } from '@/lib/text';
import { courseGrade, isMissing, type Course, type CourseWork } from '../gradebook/course';
import { MARK_NAMES } from '../gradebook/shownGrade';
import type { Band } from './letters';
import { roundPercent } from './percent';
import { rulesOf } from './rules';

export function whatItTakes(course: Course, target: Band): string[] {
  if (course.mark) return [`New scores do not change the mark ${MARK_NAMES[course.mark]}.`];
  if (course.override !== null) {
    return ['The teacher has set the final grade, so new scores do not change it.'];
  }
  const open = course.work.filter(({ totalPoints }) => totalPoints > 0);
  const coming = open.filter(({ score, mark }) => score === null && mark === null);
  const missing = open.filter(isMissing);
  const latest = open.at(-1);
  const route = (name: string, work: CourseWork[]) => `${name}: ${needed(course, work, target)}`;

  const lines: string[] = [];
  if (coming.length > 0) {
    lines.push(route(`On the ${plural(coming.length, 'assignment')} still to come`, coming));
  } else if (latest) {
    const another = { ...latest, id: 'another' };
    lines.push(route(`On one more assignment like ${latest.title}`, [another]));
  }
  if (missing.length > 0) {
    const what = coming.length > 0 ? 'that and the missing work' : 'the missing work';
    lines.push(route(`On ${what}, if it is accepted with no penalty`, [...coming, ...missing]));
  }
  return lines.length > 0 ? lines : ['There is no work to go by yet.'];
}

/**
 * A higher score never lowers the grade, so a binary search finds the lowest score that is enough.
 */
function needed(course: Course, open: CourseWork[], { letter, from }: Band): string {
  const others = course.work.filter((work) => !open.includes(work));
  const gradeWith = (percent: number) => {
    const scored = open.map((work) => {
      const score = Number(((work.totalPoints * percent) / 100).toFixed(4));
      return { ...work, score, attempts: undefined, mark: null, daysLate: 0 };
    });
    const grade = courseGrade({ ...course, work: [...others, ...scored] });
    return grade ? roundPercent(grade, rulesOf(course).decimals) : 0;
  };
  if (gradeWith(100) < from)
    return `full credit would make ${gradeWith(100)}%, short of ${letter}.`;

  let [low, high] = [0, 100];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (gradeWith(middle) >= from) high = middle;
    else low = middle + 1;
  }
  return low === 0 ? 'any score is enough.' : `at least ${low}%.`;
}

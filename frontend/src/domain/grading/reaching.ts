// Works out what a student needs to reach a letter, by trying scores in the real grade arithmetic.
import { t, tn } from '@/lib/words';
import { courseGrade, isMissing, type Course, type CourseWork } from '../gradebook/course';
import { MARK_NAMES } from '../gradebook/shownGrade';
import type { Band } from './letters';
import { roundPercent } from './percent';
import { rulesOf } from './rules';

export function whatItTakes(course: Course, target: Band): string[] {
  if (course.mark)
    return [t('New scores do not change the mark {grade}.', { grade: t(MARK_NAMES[course.mark]) })];
  if (course.override !== null) {
    return [t('The teacher has set the final grade, so new scores do not change it.')];
  }
  const open = course.work.filter(({ totalPoints }) => totalPoints > 0);
  const coming = open.filter(({ score, mark }) => score === null && mark === null);
  const missing = open.filter(isMissing);
  const latest = open.at(-1);
  const on = (work: CourseWork[]) => ({ needed: needed(course, work, target) });

  const lines: string[] = [];
  if (coming.length > 0) {
    lines.push(
      tn(
        coming.length,
        'On the {count} assignment still to come: {needed}',
        'On the {count} assignments still to come: {needed}',
        on(coming),
      ),
    );
  } else if (latest) {
    const another = { ...latest, id: 'another' };
    lines.push(
      t('On one more assignment like {title}: {needed}', { title: latest.title, ...on([another]) }),
    );
  }
  if (missing.length > 0) {
    const values = on([...coming, ...missing]);
    lines.push(
      coming.length > 0
        ? t('On that and the missing work, if it is accepted with no penalty: {needed}', values)
        : t('On the missing work, if it is accepted with no penalty: {needed}', values),
    );
  }
  return lines.length > 0 ? lines : [t('There is no work to go by yet.')];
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
  if (gradeWith(100) < from) {
    const percent = `${gradeWith(100)}%`;
    return t('full credit would make {percent}, short of {letter}.', { percent, letter });
  }

  let [low, high] = [0, 100];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (gradeWith(middle) >= from) high = middle;
    else low = middle + 1;
  }
  return low === 0 ? t('any score is enough.') : t('at least {percent}.', { percent: `${low}%` });
}

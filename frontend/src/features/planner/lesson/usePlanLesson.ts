// Saves a new lesson in each of its sections, as one step.
import { classesBeside } from '@/domain/schedule/courses';
import type { Class, Records } from '@/domain/records/records';
import { linkedTo, planLesson } from '@/domain/schedule/linkedLessons';
import type { PlannedLesson } from '@/domain/schedule/planning';
import { formatDay, today } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { useAllRecords } from '@/sync/hooks';
import { lessonFields, type LessonValues, type Start } from './lessonSchema';
import { useSaveLessons } from './useSaveLessons';

/** The classes that the form offers beside the lesson's own. A saved lesson may be in some already. */
export function offeredSections(
  records: Records,
  { classId, date }: Start,
  lesson?: PlannedLesson,
): Class[] {
  const inClass = records.class[classId];
  const linked = lesson ? linkedTo(records, lesson) : [];
  return (inClass ? classesBeside(records, inClass, date) : []).filter(
    ({ id }) => !linked.some((each) => each.classId === id),
  );
}

export function chosenSections(
  records: Records,
  values: LessonValues,
  lesson?: PlannedLesson,
): Class[] {
  return offeredSections(records, values, lesson).filter(({ id }) =>
    values.sectionIds.includes(id),
  );
}

/** Gives a function that saves the form, and returns the id of the lesson in its own class. */
export function usePlanLesson() {
  const records = useAllRecords();
  const { saveMoves } = useSaveLessons();
  return (values: LessonValues) => {
    const sections = chosenSections(records, values);
    const plan = planLesson(records, lessonFields(records, values), sections, today());
    // Say where it went, since a lesson on another day or in another class may not be in view.
    const days = [...new Set(plan.moves.map(({ to }) => to))].sort();
    const done =
      sections.length > 0
        ? `Lesson planned for ${sections.length + 1} sections, on ${inWords(days.map((day) => formatDay(day, 'MMM d')))}`
        : `Lesson planned for ${formatDay(values.date)}`;
    saveMoves(plan, plan.notes.length > 0 ? `${done}. ${plan.notes.join(' ')}` : done);
    return plan.moves[0]?.id ?? '';
  };
}

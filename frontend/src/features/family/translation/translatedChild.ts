// Puts machine translations in the place of what a child has to do. Scored work, feedback and shared
// documents stay as they were typed.
import type { Schemas } from '@/domain/records/records';
import type { Translated } from '@/widgets/translation/Translations';
import type { Child } from '../familyApi';

type ChildClass = Schemas['ChildClass'];
export type TranslationOf = (id: string) => Translated;

/** The assignments to translate, with their original words. */
export function workToDo({ missing, upcoming, directions }: ChildClass) {
  return [...missing, ...upcoming].map(({ id, title }) => {
    const instructions = directions.find((each) => each.id === id)?.instructions;
    return { id, title, instructions };
  });
}

export function translatedChild(child: Child, of: TranslationOf): Child {
  const missed = child.attendance.missed.map((day) => ({
    ...day,
    work: day.work.map((work) => withTitle(work, of)),
    lessons: day.lessons.map((lesson) => translatedLesson(lesson, of)),
  }));
  return {
    ...child,
    classes: child.classes.map((inClass) => translatedClass(inClass, of)),
    attendance: { ...child.attendance, missed },
  };
}

function translatedClass(inClass: ChildClass, of: TranslationOf): ChildClass {
  return {
    ...inClass,
    homework: inClass.homework.map((lesson) => translatedLesson(lesson, of)),
    missing: inClass.missing.map((work) => withTitle(work, of)),
    upcoming: inClass.upcoming.map((work) => withTitle(work, of)),
    directions: inClass.directions.map((each) => ({
      ...each,
      instructions: of(each.id).text ?? each.instructions,
    })),
  };
}

function translatedLesson<Lesson extends Schemas['MissedLesson']>(
  lesson: Lesson,
  of: TranslationOf,
) {
  return { ...withTitle(lesson, of), homework: of(lesson.id).text ?? lesson.homework };
}

function withTitle<Item extends { id: string; title: string }>(item: Item, of: TranslationOf) {
  return { ...item, title: of(item.id).title ?? item.title };
}

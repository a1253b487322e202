// The lesson form: the shared content, with its place, its links and its other sections.
import { z } from 'zod';
import type { Fields, Records } from '@/domain/records/records';
import { live } from '@/domain/records/live';
import { checkedSections, usualSubject } from '@/domain/schedule/courses';
import type { LessonChange } from '@/domain/schedule/linkedChanges';
import { lessonsOf } from '@/domain/schedule/moves';
import type { PlannedLesson } from '@/domain/schedule/planning';
import { blanksToNull } from '@/lib/blanks';
import { pickFields } from '@/ui/forms/drafts';
import { isAlike } from '@/ui/forms/merge';
import { day } from '@/ui/forms/rules';
import { contentValues, looseContentSchema } from '@/ui/lesson/lessonForm';
import { tagsSchema } from '@/widgets/standards/tagRules';

export const lessonSchema = looseContentSchema.extend({
  classId: z.string(),
  date: day(),
  meeting: z.number(),
  unitId: z.string(),
  pinned: z.boolean(),
  resourceIds: z.array(z.string()).max(100, 'Link at most 100'),
  standards: tagsSchema,
  /** The other classes that lack the lesson, and are to get it. */
  sectionIds: z.array(z.string()),
  /** For a linked lesson: whether the change reaches its other sections. */
  inAllSections: z.boolean(),
  /** The sections' own values that she chose to replace. */
  replaced: z.array(z.string()),
});
export type LessonValues = z.infer<typeof lessonSchema>;

/** Where a new lesson starts out. A blank `classId` is no class. */
export type Start = Pick<LessonValues, 'classId' | 'date' | 'meeting'>;

const SECTIONS: Pick<LessonValues, 'sectionIds' | 'inAllSections' | 'replaced'> = {
  sectionIds: [],
  inAllSections: true,
  replaced: [],
};

/** A cell of the calendar and the dialog that it leads to share one draft. */
export function newDraftKey({ classId, date, meeting }: Start): string {
  return `lesson:new${date}${classId}${meeting}`;
}

/** A unit belongs to one class. */
function unitIn(records: Records, classId: string, id?: string | null): string {
  return live(records, 'unit').find((unit) => unit.id === id && unit.classId === classId)?.id ?? '';
}

/** A new lesson follows on from its class's previous one, and is for its usual sections. */
export function newLessonValues(records: Records, start: Start): LessonValues {
  const { classId, date } = start;
  const inClass = records.class[classId];
  const previous = lessonsOf(records, classId).findLast((each) => each.date <= date);
  return {
    ...contentValues(),
    ...SECTIONS,
    ...start,
    subject: usualSubject(records, classId, date),
    unitId: unitIn(records, classId, previous?.unitId),
    pinned: false,
    resourceIds: [],
    standards: [],
    sectionIds: inClass ? checkedSections(records, inClass, date).map(({ id }) => id) : [],
  };
}

export function lessonValues(records: Records, lesson: PlannedLesson): LessonValues {
  const classId = lesson.classId ?? '';
  return {
    ...contentValues(lesson),
    ...SECTIONS,
    classId,
    date: lesson.date,
    meeting: lesson.meeting ?? 0,
    unitId: unitIn(records, classId, lesson.unitId),
    pinned: lesson.pinned ?? false,
    resourceIds: lesson.resourceIds ?? [],
    standards: lesson.standards ?? [],
  };
}

/** The record that the form describes. */
export function lessonFields(records: Records, values: LessonValues): Fields<'lesson'> {
  const { title, objectives, materials, activities, homework, notes } = values;
  const { classId, date, meeting, pinned, resourceIds, standards } = values;
  const subject = values.subject || usualSubject(records, classId, date);
  const unitId = unitIn(records, classId, values.unitId);
  const content = { title, subject, objectives, materials, activities, homework, notes };
  const fields = { ...content, classId, date, meeting, pinned, resourceIds, standards, unitId };
  return blanksToNull(fields, 'classId', 'unitId', 'homework', 'notes');
}

/** The fields in which the form differs from the saved lesson. */
export function lessonChange(
  records: Records,
  lesson: PlannedLesson,
  values: LessonValues,
): LessonChange {
  const saved = lessonFields(records, lessonValues(records, lesson));
  const typed = lessonFields(records, values);
  const names = Object.keys(typed) as (keyof LessonChange)[];
  const change: LessonChange = pickFields(
    typed,
    names.filter((name) => !isAlike(saved[name], typed[name])),
  );
  if (!('classId' in change)) return change;
  // In another class, it is in none of the old class's units, and no longer one of its sections.
  return { ...change, unitId: typed.unitId, ...(lesson.originId && { originId: null }) };
}

// What saving the assignment dialog will do in each other class. The preview and Save both read it.
import { selectClasses } from '@/domain/classes/roster';
import { hasFilledRubrics } from '@/domain/gradebook/linked/changes';
import { categoryLike, categoryOfCopy } from '@/domain/gradebook/linked/copies';
import { dueDateIn, movedDueDate } from '@/domain/gradebook/linked/dueDates';
import { runTogether, type Section } from '@/domain/gradebook/linked/sections';
import { spreadTo, type Changes, type OwnValue } from '@/domain/gradebook/linked/spread';
import { categoryName, categoryOf, rulesOf } from '@/domain/grading/rules';
import type { Assignment, Class, Records } from '@/domain/records/records';
import { lockReason } from '@/domain/schedule/calendar';
import { replacedKey, storedFields, type SectionChoices } from './assignmentForm';

export interface SectionPlan {
  inClass: Class;
  /** Its copy, unless the assignment is new. */
  assignment?: Assignment;
  changes: Changes;
  /** The due date in its field. Undefined when the date is not being set. */
  dueDate?: string;
  isDateValid: boolean;
  own: OwnValue[];
  remark?: string;
  /** Why nothing can be saved in this class, if so. */
  locked: string | null;
}

/** The classes that a new assignment of this class can also be given to. */
export function otherClassesOf(records: Records, source: Class): Class[] {
  return selectClasses(records).filter(
    (each) => each.id !== source.id && runTogether(source, each),
  );
}

export function isLocked({ inClass, assignment }: Section): boolean {
  return lockReason(inClass, assignment.dueDate) !== null;
}

function dated(inClass: Class, dueDate: string | undefined) {
  const isDateValid =
    dueDate === undefined || storedFields.shape.dueDate.safeParse(dueDate).success;
  return {
    dueDate,
    isDateValid,
    locked: dueDate && isDateValid ? lockReason(inClass, dueDate) : null,
  };
}

export function plansForNew(
  records: Records,
  source: Class,
  { dueDate, type = 'homework', category }: Changes,
  { otherClasses, ownDates }: SectionChoices,
): SectionPlan[] {
  const ticked = otherClassesOf(records, source).filter(({ id }) => otherClasses.includes(id));
  return ticked.map((inClass) => {
    const day = ownDates[inClass.id] ?? (dueDate && dueDateIn(inClass, source, dueDate));
    const work = { type, category };
    const used = categoryName(rulesOf(inClass), categoryOfCopy(inClass, source, work) ?? type);
    const hasCategory = categoryLike(inClass, source, categoryOf(work)) !== undefined;
    const remark = hasCategory ? undefined : `It has no such category, so this counts in ${used}.`;
    return { inClass, changes: {}, own: [], remark, ...dated(inClass, day) };
  });
}

export function plansForEdit(
  records: Records,
  sections: Section[],
  source: Section,
  edit: Changes,
  { otherClasses, ownDates, replaced }: SectionChoices,
): SectionPlan[] {
  const ticked = sections.filter(
    (each) => otherClasses.includes(each.inClass.id) && !isLocked(each),
  );
  return ticked.map((section) => {
    const { inClass, assignment } = section;
    const { rubric, ...withoutRubric } = edit;
    const keepsRubric = rubric !== undefined && hasFilledRubrics(records, assignment);
    const offered = keepsRubric ? withoutRubric : edit;
    const chosen = spreadTo(section, source, offered)
      .own.map(({ field }) => field)
      .filter((field) => replaced.includes(replacedKey(inClass.id, field)));
    const { changes, own, lacksCategory } = spreadTo(section, source, offered, chosen);

    const dates = { own: assignment.dueDate, from: source.assignment.dueDate };
    const day =
      edit.dueDate &&
      (ownDates[inClass.id] ??
        movedDueDate(inClass, source.inClass, { ...dates, to: edit.dueDate }));
    if (day && day !== assignment.dueDate) changes.dueDate = day;
    const remarks = [
      lacksCategory && `It has no ${lacksCategory} category, so its own stays.`,
      keepsRubric && 'Work there has been scored with its rubric, so that stays.',
    ];
    const remark = remarks.filter(Boolean).join(' ');
    return { inClass, assignment, changes, own, remark, ...dated(inClass, day) };
  });
}

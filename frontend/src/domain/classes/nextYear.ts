// A class copied forward a year: its rules, standards, assignments, units, lessons and desks, with no
// students, grades or evidence.
import { v5 } from 'uuid';
import { categoryOfCopy } from '../gradebook/linked/copies';
import { categoryOf, type GradeRules } from '../grading/rules';
import { create, enroll, type Edit } from '../records/edits';
import { rowsOfClass } from '../records/live';
import type { Class, Records } from '../records/records';
import type { Calendar } from '../schedule/calendar';
import { contentOf } from '../schedule/planning';
import { addToClass, standardsOfClass } from '../standards/classStandards';
import { datesInNextYear } from './nextYearDates';
import { isInClass, selectClasses, selectStudents } from './roster';
import { followsSchool, ruleFieldsOf, startingRules } from './schoolRules';
import { assignmentFields } from './sections';

/**
 * The copy's id is derived from the original's, so copying twice, even on two computers, makes only
 * one class.
 */
export function nextYearsId(classId: string): string {
  return v5('next year', classId);
}

/** The class, and then those that share its roster and have no copy yet. They may be archived. */
export function classesToCopy(records: Records, source: Class): Class[] {
  const sharing = Object.values(records.class).filter(
    ({ id, rosterId, deletedAt }) =>
      source.rosterId && rosterId === source.rosterId && id !== source.id && deletedAt === null,
  );
  return [source, ...sharing.filter(({ id }) => !(nextYearsId(id) in records.class))];
}

/** A class that follows the school's rules has a copy that does, under `schools` as they are now. */
export function copyToNextYear(
  records: Records,
  source: Class,
  name: string,
  calendar: Calendar,
  schools: GradeRules | null = null,
): Edit[] {
  const classId = nextYearsId(source.id);
  if (classId in records.class) return [];

  const rules = { ...ruleFieldsOf(source), ...(followsSchool(source) && startingRules(schools)) };
  const nextDate = datesInNextYear(records, source, calendar);
  const assignments = rowsOfClass(records, 'assignment', source.id).map((each) => {
    // An archived class has missed the school's changes, which may have removed a category.
    const category = categoryOfCopy({ ...source, ...rules }, source, each);
    const fields = {
      ...assignmentFields(each, classId),
      ...(category !== categoryOf(each) && { category }),
      dueDate: nextDate(each.dueDate),
      originId: v5('next year', each.originId ?? each.id),
    };
    return create('assignment', fields, v5(each.id, classId));
  });
  const lessons = rowsOfClass(records, 'lesson', source.id)
    .sort((a, b) => a.date.localeCompare(b.date) || a.createdAt.localeCompare(b.createdAt))
    .map((each) => {
      const date = nextDate(each.date);
      const [unitId, assignmentId] = [each.unitId, each.assignmentId].map(
        (id) => id && v5(id, classId),
      );
      const links = {
        unitId,
        assignmentId,
        resourceIds: each.resourceIds,
        standards: each.standards,
      };
      // The copies are linked to each other, and not to this year's lessons.
      const originId = v5('next year', each.originId ?? each.id);
      return create(
        'lesson',
        { ...contentOf(each), ...links, classId, date, meeting: each.meeting, originId },
        v5(each.id, classId),
      );
    });
  const units = rowsOfClass(records, 'unit', source.id).map(({ id, title }) =>
    create('unit', { classId, title }, v5(id, classId)),
  );
  const charts = rowsOfClass(records, 'seatingChart', source.id)
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt))
    .slice(-1)
    .map(({ id, desks }) => create('seatingChart', { classId, desks }, v5(id, classId)));

  const { sample } = source;
  // Give the copy a new `rosterId`, or next year's students would join this year's classes.
  const rosterId = source.rosterId ? v5(`next year ${source.rosterId}`, v5.URL) : null;
  return [
    create('class', { name, ...rules, sample, calendar, rosterId }, classId),
    ...membersOf(records, rosterId).map((studentId) => enroll(classId, studentId)),
    ...addToClass(records, classId, standardsOfClass(records, source.id)),
    ...assignments,
    ...units,
    ...lessons,
    ...charts,
  ];
}

/**
 * The students who are already on a shared roster. A class that is copied later enrolls them too.
 */
function membersOf(records: Records, rosterId: string | null): string[] {
  const first = selectClasses(records).find((each) => rosterId && each.rosterId === rosterId);
  if (!first) return [];
  return selectStudents(records)
    .filter((student) => isInClass(student, first.id))
    .map(({ id }) => id);
}

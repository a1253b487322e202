// A class copied forward a year: its rules, assignments, units and lessons, with no students or grades.
import { v5 } from 'uuid';
import { addDaysTo } from '@/lib/dates';
import { create, type Edit } from './edits';
import { contentOf } from './planning';
import type { Class, Records } from './records';
import { assignmentFields } from './sections';

/** Whole weeks, so that a Monday stays a Monday. */
const YEAR_DAYS = 364;

/** Derived, so that copying twice, even on two computers, makes one class. */
export function nextYearsId(classId: string): string {
  return v5('next year', classId);
}

export function copyToNextYear(records: Records, source: Class, name: string): Edit[] {
  const classId = nextYearsId(source.id);
  if (classId in records.class) return [];

  const isOwn = (row: { classId?: string | null; deletedAt: string | null }) =>
    row.classId === source.id && row.deletedAt === null;
  const assignments = Object.values(records.assignment)
    .filter(isOwn)
    .map((each) => {
      const fields = {
        ...assignmentFields(each, classId),
        dueDate: addDaysTo(each.dueDate, YEAR_DAYS),
        originId: v5('next year', each.originId ?? each.id),
      };
      return create('assignment', fields, v5(each.id, classId));
    });
  const lessons = Object.values(records.lesson)
    .filter(isOwn)
    .map((each) => {
      const date = addDaysTo(each.date, YEAR_DAYS);
      const [unitId, assignmentId] = [each.unitId, each.assignmentId].map(
        (id) => id && v5(id, classId),
      );
      const links = { unitId, assignmentId, resourceIds: each.resourceIds };
      return create(
        'lesson',
        { ...contentOf(each), ...links, classId, date },
        v5(each.id, classId),
      );
    });
  const units = Object.values(records.unit)
    .filter(isOwn)
    .map(({ id, title }) => create('unit', { classId, title }, v5(id, classId)));
  const { rules, sample } = source;
  return [create('class', { name, rules, sample }, classId), ...assignments, ...units, ...lessons];
}

// The classes that a student was moved out of, whose days belong with those of her present class.
import { addDaysTo } from '@/lib/dates';
import type { ClassMember } from '../gradebook/standing';
import { OVERLAP_DAYS } from '../move/overlap';
import type { Records } from '../records/records';
import { isSameYear } from '../schedule/calendar';
import { otherSections } from '../schedule/courses';
import { enrollmentsOf } from './absences';

export type Stay = Pick<ClassMember, 'class' | 'enrollment'>;

/** Her other sections of the course, or else what she joined on leaving. Not her homeroom of all year. */
function movedTo(records: Records, left: Stay, present: Stay[]): Stay[] {
  const { startedOn, endedOn } = left.enrollment;
  if (!endedOn) return [];
  const sections = otherSections(records, left.class, endedOn).map(({ id }) => id);
  const inSections = present.filter((each) => sections.includes(each.class.id));
  if (inSections.length > 0) return inSections;
  return present.filter(({ class: inClass, enrollment }) => {
    const joinedOn = enrollment.startedOn ?? '';
    const isOnLeaving =
      joinedOn > (startedOn ?? '') && joinedOn >= addDaysTo(endedOn, -OVERLAP_DAYS);
    return isOnLeaving && isSameYear(left.class, inClass);
  });
}

/** The open classes that she left for this one, in the order in which she left them. */
export function sectionsLeftFor(records: Records, { enrollment: own }: Stay): Stay[] {
  const stays = enrollmentsOf(records, own.studentId).flatMap((enrollment) => {
    const inClass = records.class[enrollment.classId];
    return inClass && !inClass.archived ? { class: inClass, enrollment } : [];
  });
  const lastDay = ({ enrollment }: Stay) => enrollment.endedOn ?? '';
  const present = stays.filter((each) => !lastDay(each));
  return stays
    .filter((left) => movedTo(records, left, present).some((to) => to.class.id === own.classId))
    .sort((a, b) => lastDay(a).localeCompare(lastDay(b)));
}

// The invented school of the demo. Nobody in it is a real person.
import type { Edit } from '../records/edits';
import { demoAttendance } from './demoAttendance';
import { demoContacts } from './demoContacts';
import { demoDevelopment } from './demoDevelopment';
import { demoFamilies } from './demoFamilies';
import { demoCardComments } from './demoFinals';
import { demoGrades } from './demoGrades';
import { demoPlanning } from './demoPlanning';
import { demoProgress } from './demoProgress';
import { demoRoster } from './demoRoster';
import { demoSeating } from './demoSeating';
import { demoSupport } from './demoSpecialEducation';
import { demoStandards } from './demoStandards';

export function demoSchool(teacherId: string): Edit[] {
  return [
    ...demoRoster(),
    ...demoSeating(),
    ...demoFamilies(),
    ...demoGrades(),
    ...demoCardComments(),
    ...demoPlanning(),
    ...demoStandards(),
    ...demoAttendance(),
    ...demoContacts(),
    ...demoProgress(),
    ...demoSupport(teacherId),
    ...demoDevelopment(),
  ];
}

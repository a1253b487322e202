// The absences that the demo's families have reported. They last until the page is reloaded.
import { isWeekend } from 'date-fns';
import type { Schemas } from '@/domain/records/records';
import { studentId } from '@/domain/sample/demoRoster';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { addDaysTo, parseDay, today } from '@/lib/dates';
import { hoursFromNow } from './sampleStaff';

export interface SampleReport {
  report: Schemas['AbsenceReport'];
  studentId: string;
  /** The sender's name. */
  guardian: string;
}

function nextWeekday(): string {
  let day = addDaysTo(today(), 1);
  while (isWeekend(parseDay(day))) day = addDaysTo(day, 1);
  return day;
}

/** The oldest first. */
export const absenceReports: SampleReport[] = [
  {
    studentId: studentId('Liam Novak'),
    guardian: PERSONA_NAMES.parent,
    report: {
      id: 'sample-absence-report',
      firstDay: nextWeekday(),
      lastDay: nextWeekday(),
      reason: 'Liam has an appointment with the orthodontist, two hours away.',
      status: 'waiting',
      reply: null,
      sentAt: hoursFromNow(-2),
    },
  },
];

/** The latest first. */
export function reportsAbout(id: string): Schemas['AbsenceReport'][] {
  const hers = absenceReports.filter((each) => each.studentId === id);
  return hers.map(({ report }) => report).reverse();
}

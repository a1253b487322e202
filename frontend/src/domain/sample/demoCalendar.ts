// The demo's school year. Whatever the date, its first semester is over and its second under way.
import { addDaysTo } from '@/lib/dates';
import type { Calendar } from '../schedule/calendar';
import { schoolDay } from './invent';

export const FINISHED_TERM = 'semester-1';

export function demoCalendar(): Calendar {
  const end = schoolDay(-19);
  const terms = [
    { id: FINISHED_TERM, name: 'Semester 1', start: schoolDay(-105), end },
    { id: 'semester-2', name: 'Semester 2', start: addDaysTo(end, 1), end: schoolDay(75) },
  ];
  return { terms, daysOff: [], ofSchool: true };
}

// The cards that the demo's records would give. Its directory lists every sample student as the
// school's, so each gets one.
import { inNameOrder } from '@/domain/classes/nameOrder';
import { selectEveryStudent } from '@/domain/classes/roster';
import type { Records, Schemas } from '@/domain/records/records';
import { draftCards, type Draft, type Drafting } from '@/domain/reportCards/drafts';
import type { CardSettings } from '@/domain/reportCards/settings';
import { schoolOnCards } from '../answers/schoolSettings';
import { daysAtSchool, yearSoFar } from '../attendance';
import { schoolAttendance } from '../sampleAttendanceSettings';
import { schoolCards } from './cardSettings';
import { closingClasses, type ReportTerm } from './reportTerms';

interface CardRules {
  school: Drafting['school'];
  settings: CardSettings;
  listings: ReadonlyMap<string, Schemas['ClassListing']>;
}

/** By name. `only` has the ids of the students, or is null for all. */
export function schoolDrafts(
  records: Records,
  report: ReportTerm,
  only: string[] | null = null,
  { school, settings, listings }: CardRules = { ...schoolCards, school: schoolOnCards() },
): Draft[] {
  const students = selectEveryStudent(records).filter(({ id }) => only?.includes(id) ?? true);
  const drafting = {
    records,
    school,
    year: report.year,
    terms: report.terms.slice(0, report.place + 1),
    classes: closingClasses(records, report, listings).filter(({ isEmpty }) => !isEmpty),
    settings,
    thresholds: schoolAttendance.settings,
    daysAtSchool: (studentId: string) => daysAtSchool(records, studentId, yearSoFar()),
  };
  return draftCards(drafting, inNameOrder(students, records.nameOrder));
}

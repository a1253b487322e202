// The demo's school calendar, which is copied into its classes.
import { selectClasses } from '@/domain/classes/roster';
import { update, type Edit } from '@/domain/records/edits';
import type { Class, Records, Schemas } from '@/domain/records/records';
import { demoCalendar } from '@/domain/sample/demoCalendar';
import { DEMO_BELLS } from '@/domain/sample/demoPlanning';
import { calendarOf, isAheadOf, isListed } from '@/domain/schedule/calendar';
import { offering } from '@/domain/schedule/steps';
import type { DemoAnswers } from '../answer';
import { gradesMovedBy } from '../movedGrades';
import { recordsOf, save } from '../schoolRecords';

/** A rollover replaces the calendar too. */
export const schoolYear = { calendar: demoCalendar() };
let periods = DEMO_BELLS;

/**
 * The classes that take on the school's calendar. A class that was copied for next year keeps its
 * own dates until the school's calendar reaches that year.
 */
function classesFollowing(records: Records, school: Schemas['Calendar']): Class[] {
  return selectClasses(records).filter((each) => !isAheadOf(calendarOf(each), school));
}

function follow(inClass: Class): Edit[] {
  const { calendar } = schoolYear;
  const closures = inClass.closures?.filter(({ date }) => !isListed(calendar, date)) ?? [];
  return [update('class', inClass.id, { calendar, closures }), ...offering(inClass).edits];
}

export default {
  'GET /api/bell-schedule': () => ({ periods }),
  'PUT /api/admin/bell-schedule': (call) => {
    periods = call.body.periods.toSorted((a, b) => a.start.localeCompare(b.start));
    return { periods };
  },
  'GET /api/calendar-feed': () => ({ madeAt: null }),
  'GET /api/admin/calendar': () => schoolYear.calendar,
  'GET /api/school-calendar': () => schoolYear.calendar,
  'POST /api/admin/calendar/preview': (call) => {
    const { terms, daysOff } = call.body;
    const records = recordsOf(call);
    const edits = classesFollowing(records, { terms, daysOff }).map(({ id }) =>
      update('class', id, { calendar: { terms, daysOff } }),
    );
    return gradesMovedBy(records, edits, 10);
  },
  'PUT /api/admin/calendar': (call) => {
    const { terms, daysOff } = call.body;
    schoolYear.calendar = { terms, daysOff, ofSchool: true };
    const following = classesFollowing(recordsOf(call), schoolYear.calendar);
    save(call, ...following.flatMap(follow));
    return { locked: [] };
  },
} satisfies DemoAnswers;

// The demo's school calendar, which is copied into its classes.
import { NO_CALENDAR, type Calendar } from '@/domain/calendar';
import { update } from '@/domain/edits';
import type { Schemas } from '@/domain/records';
import { selectClasses } from '@/domain/roster';
import type { DemoAnswers } from '../answer';
import { recordsOf, save } from '../schoolRecords';

let calendar = NO_CALENDAR;

export default {
  'GET /api/calendar-feed': (): Schemas['FeedStatus'] => ({ madeAt: null }),
  'GET /api/admin/calendar': () => calendar,
  'PUT /api/admin/calendar': (call): Schemas['CalendarSaved'] => {
    calendar = { ...(call.body as Calendar), ofSchool: true };
    save(
      call,
      ...selectClasses(recordsOf(call)).map(({ id }) => update('class', id, { calendar })),
    );
    return { locked: [] };
  },
} satisfies DemoAnswers;

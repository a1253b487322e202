// What the demo's report cards show, and its classes' credits.
import type { Class } from '@/domain/records/records';
import { placeIn } from '@/domain/reportCards/termPlaces';
import { calendarOf } from '@/domain/schedule/calendar';
import type { DemoAnswers } from '../answer';
import { listingOf, schoolCards } from '../reportCards/cardSettings';
import { check, checkCourse, checkPrintable } from '../reportCards/refusals';
import { classesByName, reportTerm, teacherNames } from '../reportCards/reportTerms';
import { endingWith } from '../reportCards/termStates';
import { audit } from '../sampleStaff';
import { found, recordsOf, save } from '../schoolRecords';

export default {
  'GET /api/report-cards/settings': () => schoolCards.settings,

  'PUT /api/admin/report-cards/settings': ({ body: { settings } }) => {
    check(settings.ratings.length > 0, 'ratings', 'List a rating.');
    checkPrintable('letterhead', settings.letterhead);
    checkPrintable('message', settings.message);
    schoolCards.settings = settings;
    audit('settingsChanged', { detail: 'report cards' });
    return settings;
  },

  'GET /api/admin/report-cards/terms/{id}/listings': (call) => {
    const { terms } = reportTerm(call.path.id);
    const isOfYear = (inClass: Class) => terms.some((term) => placeIn(inClass, term) !== null);
    const all = classesByName(recordsOf(call));
    const others = all.filter((each) => !isOfYear(each) && schoolCards.listings.has(each.id));
    return all.filter(isOfYear).map((inClass) => {
      const { id, name } = inClass;
      const earlier = others.findLast((other) => other.name === name);
      return {
        id,
        name,
        teachers: teacherNames(id),
        terms: calendarOf(inClass).terms,
        listing: listingOf(id),
        earlierListing: earlier ? { ...listingOf(earlier.id), endsWith: null } : null,
      };
    });
  },

  'PUT /api/admin/report-cards/listings': (call) => {
    const { changes } = call.body;
    for (const { classId, listing } of changes) {
      const { terms } = calendarOf(found(recordsOf(call).class[classId]));
      const endsWell = listing.endsWith === null || terms.some(({ id }) => id === listing.endsWith);
      checkCourse(listing);
      check(endsWell, 'endsWith', "Choose one of the class's terms.");
    }
    for (const { classId, listing } of changes) {
      if (listingOf(classId).endsWith !== listing.endsWith) {
        save(call, endingWith(found(recordsOf(call).class[classId]), listing.endsWith));
      }
      schoolCards.listings.set(classId, listing);
    }
  },
} satisfies DemoAnswers;

// The demo's office follows a term, reminds its teachers, locks it and reopens a class.
import { gradeOf } from '@/domain/gradebook/gradebook';
import { workOfClass } from '@/domain/gradebook/past';
import { isGraded } from '@/domain/gradebook/standing';
import { update } from '@/domain/records/edits';
import type { Class, Records } from '@/domain/records/records';
import { calendarOf, termAt, type Term } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import type { Demo, DemoAnswers } from '../answer';
import { standingCards } from '../reportCards/issuedCards';
import { check, checkFilled, conflict } from '../reportCards/refusals';
import { closingClasses, reportTerm, reportTerms } from '../reportCards/reportTerms';
import {
  closing,
  noticeOf,
  reminding,
  reopening,
  stateOf,
  waitsOnlyFor,
} from '../reportCards/termStates';
import { audit, teachersOf } from '../sampleStaff';
import { recordsOf, save } from '../schoolRecords';

type TermCall = Demo & { path: { id: string } };

/** The classes that are under way in the term. */
function runningIn(call: TermCall) {
  const classes = closingClasses(recordsOf(call), reportTerm(call.path.id));
  return classes.flatMap(({ running, ...rest }) =>
    running ? { ...rest, term: running, state: stateOf(rest.class, running.id) } : [],
  );
}

/** `ids` is null for all of the term's classes. */
function chosenIn(call: TermCall, ids: string[] | null = null) {
  const { name, start } = reportTerm(call.path.id).term;
  if (today() < start)
    throw conflict({ code: 'term_not_begun', term: name }, `${name} has not begun.`);
  const chosen = runningIn(call).filter((each) => ids?.includes(each.class.id) ?? true);
  const areFound = (ids ?? []).every((id) => chosen.some((each) => each.class.id === id));
  check(areFound, 'classIds', 'One of these classes has no part in this term.');
  return chosen;
}

function countHeld(records: Records, inClass: Class, term: Term): number {
  const placeOf = (day: string) => termAt(calendarOf(inClass), day);
  const hasResult = (id: string) =>
    Object.keys(records.student).some((student) => isGraded(gradeOf(records.grade, id, student)));
  return workOfClass(records, inClass.id).filter(
    ({ id, held, dueDate }) => held && placeOf(dueDate) <= placeOf(term.start) && hasResult(id),
  ).length;
}

function activeTeachers({ id }: Class): string[] {
  return teachersOf(id).flatMap(({ name, status }) => (status === 'active' ? name : []));
}

export default {
  'GET /api/admin/report-cards/terms': (call) =>
    reportTerms().map(({ id, term, terms, place, year, isOfThisYear }) => {
      const { student } = recordsOf(call);
      const cards = standingCards(id).filter(({ issued }) => !student[issued.studentId]?.deletedAt);
      const isLast = place === terms.length - 1;
      return { id, term, year, isOfThisYear, isLast, issued: cards.length };
    }),

  'GET /api/admin/report-cards/terms/{id}': (call) => ({
    classes: runningIn(call).map(({ class: inClass, term, state, teachers, isEmpty, listing }) => ({
      id: inClass.id,
      name: inClass.name,
      teachers,
      state,
      archived: Boolean(inClass.archived),
      isEmpty,
      hasCredits: listing.credits !== null,
      heldWork: countHeld(recordsOf(call), inClass, term),
      notice: noticeOf(inClass, term.id),
    })),
    privateStudents: 0,
  }),

  'POST /api/admin/report-cards/terms/{id}/remind': (call) => {
    const chosen = chosenIn(call, call.body.classIds);
    const open = chosen.filter((each) => each.state === 'open' && !each.class.archived);
    save(call, ...open.map((each) => reminding(each.class, each.term.id)));
    const classes = open.map((each) => each.class);
    const untaught = classes.filter((each) => activeTeachers(each).length === 0);
    return {
      teachers: [...new Set(classes.flatMap(activeTeachers))].sort(),
      byMail: false,
      withoutTeacher: untaught.map(({ name }) => name),
    };
  },

  'POST /api/admin/report-cards/terms/{id}/lock': (call) => {
    const chosen = chosenIn(call, call.body.classIds);
    const open = chosen.filter(({ state, isEmpty }) => state !== 'closed' && !isEmpty);
    const { isOfThisYear } = reportTerm(call.path.id);
    for (const { class: inClass, term } of open) {
      save(call, closing(inClass, term.id));
      const hasEnded = calendarOf(inClass).terms.every(({ end }) => end < today());
      // Its teacher took it out of the archive only to make the change that the office asked for.
      if (!isOfThisYear && hasEnded && waitsOnlyFor(inClass, term.id)) {
        save(call, update('class', inClass.id, { archived: true }));
      }
      audit('classChanged', { detail: `${inClass.name}: ${term.name} locked for the school` });
    }
    return { classes: open.length };
  },

  'POST /api/admin/report-cards/terms/{id}/reopen': (call) => {
    const reason = call.body.reason.trim();
    checkFilled('reason', reason);
    const locked = chosenIn(call, call.body.classIds).filter(({ state }) => state !== 'open');
    for (const { class: inClass, term } of locked) {
      save(call, reopening(inClass, term.id, reason));
      audit('classChanged', { detail: `${inClass.name}: ${term.name} reopened: ${reason}` });
    }
    return { classes: locked.length };
  },
} satisfies DemoAnswers;

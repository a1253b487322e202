// The demo's conferences, kept in memory: one teacher's slots, as she and the demo's parent see them.
import { RequestError } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import { selectStudents } from '@/domain/classes/roster';
import { bookedOf, slotsOf, type Slot } from '@/domain/conferences/slots';
import { byStart, hasPassed, overlap } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { DEMO_STUDENTS } from '@/domain/sample/demoRoster';
import { DEMO_CHILDREN, PERSONA_IDS, PERSONA_NAMES } from '@/domain/sample/personas';
import { NO_CALENDAR } from '@/domain/schedule/calendar';
import { Schedule } from '@/domain/schedule/Schedule';
import { addDaysTo, today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import { guardiansOf } from '../sampleGuardians';
import { recordsOf } from '../schoolRecords';

let slots = sampleSlots();

/** An afternoon next week, with every third time booked by a family other than the demo's. */
function sampleSlots(): Slot[] {
  const day = new Schedule({ calendar: NO_CALENDAR }).nearest(addDaysTo(today(), 6), 1) ?? today();
  const bookings = DEMO_STUDENTS.filter(({ name }) => !DEMO_CHILDREN.includes(name)).flatMap(
    ({ id, name }) =>
      guardiansOf(id).map((it) => ({ studentId: id, studentName: name, guardianName: it.name })),
  );
  return slotsOf({ day, from: '16:00', to: '19:00', length: 15, gap: 0 }).map((time, place) => {
    const booking = place % 3 === 0 ? bookings[place] : undefined;
    return {
      ...time,
      id: newId(),
      classIds: [],
      location: 'Sample Room 12',
      booking: booking ? { ...booking, interpreter: place === 3 ? 'Somali' : null } : null,
    };
  });
}

function slotWith(id: string): Slot {
  const slot = slots.find((each) => each.id === id);
  if (!slot) throw new RequestError('This does not exist, or you do not have access to it.', 404);
  return slot;
}

const isStaff = ({ store }: Demo) => may(store.getState().user, 'workAtSchool');
const isParents = ({ booking }: Slot) => booking?.guardianName === PERSONA_NAMES.parent;

function familyConferences(call: Demo): Schemas['FamilyConference'][] {
  if (isStaff(call)) return [];
  const children = selectStudents(recordsOf(call)).filter((it) => DEMO_CHILDREN.includes(it.name));
  return children.map(({ id, name, classes }) => {
    const own = slots.find((slot) => isParents(slot) && slot.booking?.studentId === id);
    return {
      studentId: id,
      studentName: name,
      teacherId: PERSONA_IDS.teacher,
      teacherName: PERSONA_NAMES.teacher,
      classNames: classes.map((each) => each.name),
      booking: own ? { time: own, interpreter: own.booking?.interpreter ?? null } : null,
      freeTimes: slots.filter(({ booking, startsAt }) => !booking && !hasPassed(startsAt)),
    };
  });
}

function book(call: DemoCall<'PUT /api/conferences/{id}/booking'>) {
  const { studentId, interpreter = null, replaces } = call.body;
  const slot = slotWith(call.path.id);
  if (slot.booking && slot.booking.studentId !== studentId) {
    throw new RequestError('Someone has just booked this time. Please choose another.', 409);
  }
  if (replaces) slotWith(replaces).booking = null;
  slot.booking = {
    studentId,
    studentName: recordsOf(call).student[studentId]?.name ?? '',
    guardianName: isStaff(call) ? null : PERSONA_NAMES.parent,
    interpreter,
  };
}

function offer({ body }: DemoCall<'POST /api/conferences'>) {
  const { classIds = [], location = '' } = body;
  const added = body.slots.filter(({ id }) => !slots.some((slot) => slot.id === id));
  if (added.some((time) => slots.some((slot) => overlap(slot, time)))) {
    throw new RequestError('One of these times overlaps another of yours.', 409);
  }
  slots.push(...added.map((time) => ({ ...time, classIds, location, booking: null })));
  slots.sort(byStart);
}

function withdraw({ body }: DemoCall<'POST /api/conferences/withdraw'>) {
  const chosen = slots.filter(({ id }) => body.ids.includes(id));
  const canceled = bookedOf(chosen).length;
  for (const slot of chosen) slot.booking = null;
  if (!body.keepSlots) slots = slots.filter((slot) => !chosen.includes(slot));
  // The demo sends no mail.
  return { canceled, mailed: 0 };
}

function calendar(call: DemoCall<'GET /api/conferences/calendar'>) {
  const stamp = (moment: string) => moment.replace(/[-:]|\.\d+/g, '');
  const wanted = call.query.slot ? [slotWith(call.query.slot)] : slots;
  const events = bookedOf(wanted).flatMap(({ id, startsAt, endsAt }) => [
    'BEGIN:VEVENT',
    `UID:${id}@teacher-toolkit`,
    `DTSTAMP:${stamp(new Date().toISOString())}`,
    `DTSTART:${stamp(startsAt)}`,
    `DTEND:${stamp(endsAt)}`,
    'SUMMARY:Sample conference',
    'END:VEVENT',
  ]);
  const head = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:Teacher Toolkit demo'];
  return { content: [...head, ...events, 'END:VCALENDAR', ''].join('\r\n') };
}

export default {
  'GET /api/conferences': () => slots,
  'POST /api/conferences': offer,
  'PUT /api/conferences/{id}/booking': book,
  'POST /api/conferences/withdraw': withdraw,
  'GET /api/conferences/calendar': calendar,
  'GET /api/family/conferences': familyConferences,
  'PUT /api/family/conferences/{id}': book,
  'DELETE /api/family/conferences/{id}': ({ path }) => {
    slotWith(path.id).booking = null;
  },
} satisfies DemoAnswers;

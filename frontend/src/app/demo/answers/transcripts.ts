// A demo student's issued cards, her courses at other schools, and her transcript.
import { live } from '@/domain/records/live';
import type { Schemas } from '@/domain/records/records';
import { foldedLetter } from '@/domain/reportCards/settings';
import { today } from '@/lib/dates';
import type { Demo, DemoAnswers } from '../answer';
import { schoolCards } from '../reportCards/cardSettings';
import { cardsOf, summaryOf } from '../reportCards/issuedCards';
import { check, checkCourse, checkFilled, checkPrintable } from '../reportCards/refusals';
import { transcriptOf } from '../reportCards/transcript';
import { transferCourses, transferCoursesOf } from '../reportCards/transferCourses';
import { audit } from '../sampleStaff';
import { found, recordsOf } from '../schoolRecords';

function studentOf(call: Demo & { path: { id: string } }) {
  return found(live(recordsOf(call), 'student').find(({ id }) => id === call.path.id));
}

function checked(id: string, entry: Schemas['TransferEntry']): Schemas['TransferCourse'] {
  const { school, year, title, credits, weight, countsInGpa } = entry;
  const { gradeLevel = null, letter = null, mark = null } = entry;
  const listed = schoolCards.settings.gradePoints.find(
    (each) => letter !== null && foldedLetter(each.letter) === foldedLetter(letter),
  );
  checkCourse(entry);
  checkFilled('school', school);
  checkPrintable('school', school);
  const isPast = year >= 1950 && year <= Number(today().slice(0, 4));
  check(isPast, 'year', 'Use a year from 1950 to this one.');
  check((letter === null) !== (mark === null), 'letter', 'Give either a letter or a mark.');
  const isKnown = letter === null || listed !== undefined;
  check(isKnown, 'letter', "The school's grade points do not list this letter.");
  const course = {
    title: title.trim(),
    credits,
    weight,
    letter: listed?.letter ?? null,
    mark,
    points: listed && countsInGpa ? listed.points : null,
    passes: (listed?.points ?? 0) > 0 || mark === 'pass',
  };
  return { id, school: school.trim(), year, gradeLevel, course };
}

export default {
  'GET /api/admin/report-cards/students/{id}': (call) => ({
    cards: cardsOf(call.path.id).map(summaryOf),
    transferCourses: transferCoursesOf(call.path.id),
    transcript: transcriptOf(studentOf(call)),
  }),

  'POST /api/admin/report-cards/students/{id}/transcript': (call) => {
    const student = studentOf(call);
    audit('recordExported', { studentName: student.name, detail: 'transcript' });
    return transcriptOf(student);
  },

  'PUT /api/admin/report-cards/students/{id}/courses/{course}': (call) => {
    const { id, name } = studentOf(call);
    const saved = checked(call.path.course, call.body);
    const hers = transferCoursesOf(id);
    const place = hers.findIndex((each) => each.id === saved.id);
    transferCourses.set(id, place < 0 ? [...hers, saved] : hers.with(place, saved));
    const detail = `${place < 0 ? 'added' : 'changed'} ${saved.course.title} at ${saved.school}`;
    audit('transcriptChanged', { studentName: name, detail });
    return saved;
  },

  'DELETE /api/admin/report-cards/students/{id}/courses/{course}': (call) => {
    const { id, name } = studentOf(call);
    const hers = transferCoursesOf(id);
    const removed = found(hers.find((each) => each.id === call.path.course));
    transferCourses.set(id, hers.toSpliced(hers.indexOf(removed), 1));
    const detail = `removed ${removed.course.title} at ${removed.school}`;
    audit('transcriptChanged', { studentName: name, detail });
  },
} satisfies DemoAnswers;

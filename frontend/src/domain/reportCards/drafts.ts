// Works out report cards from the records as they are now. Mirrors src/records/report_cards/drafts.rs.
import { daysInClass, type Day } from '../attendance/days';
import { totalsOf, type Thresholds } from '../attendance/rules';
import { standingsEverIn } from '../gradebook/past';
import type { Standing } from '../gradebook/standing';
import type { Records, Schemas } from '../records/records';
import type { Term } from '../schedule/calendar';
import { standardsBook } from '../standards/results';
import { reportedOf, type Reported } from './cardClass';
import { cardRow, type CardRow } from './cardRow';
import { gpaOf, type GpaCourse } from './gpa';
import { obstaclesIn, type Obstacle } from './obstacles';
import type { CardSettings } from './settings';
import type { TermClass } from './termClass';

export type ReportCard = Schemas['ReportCard'];

export interface Drafting {
  records: Records;
  school: Pick<Schemas['CardSchool'], 'name' | 'logoId'>;
  /** Such as 2026–27. */
  year: string;
  /** The year's terms so far. The cards are for the last of them. */
  terms: Term[];
  /** By name. */
  classes: TermClass[];
  settings: CardSettings;
  thresholds: Thresholds;
  /** A teacher knows only the days in her own classes, and leaves this out. */
  daysAtSchool?: (studentId: string) => Day[];
}

export interface Draft {
  student: Standing['student'];
  card: ReportCard;
  /** The card can be issued when there is none. */
  obstacles: Obstacle[];
  /** One for each class on the card. */
  reported: Reported[];
}

function cardDays(days: Day[], thresholds: Thresholds): Schemas['CardDays'] {
  const { recorded, absent, excused, tardy, rate } = totalsOf(days, thresholds);
  return { recorded, absent, excused, tardy, rate };
}

/** Her days in one class, in the card's own term. Null when none is recorded, or none is shown. */
export function classAttendance(drafting: Drafting, enrollment: Standing['enrollment']) {
  const { records, terms, settings, thresholds } = drafting;
  if (!settings.sections.attendance) return null;
  const period = { from: terms.at(-1)?.start, to: terms.at(-1)?.end };
  const days = cardDays(daysInClass(records, enrollment, thresholds, period), thresholds);
  return days.recorded > 0 ? days : null;
}

function schoolAttendance(drafting: Drafting, studentId: string): ReportCard['attendance'] {
  const { terms, settings, thresholds, daysAtSchool } = drafting;
  if (!settings.sections.attendance || !daysAtSchool) return null;
  const all = daysAtSchool(studentId);
  const byTerm = terms.map(({ start, end }) =>
    all.filter(({ date }) => start <= date && date <= end),
  );
  const total = cardDays(byTerm.flat(), thresholds);
  if (total.recorded === 0) return null;
  return { terms: byTerm.map((days) => cardDays(days, thresholds)), total };
}

function draftOf(drafting: Drafting, student: Draft['student'], reported: Reported[]): Draft {
  const { school, year, terms, settings } = drafting;
  const { sections, letterhead, ratings, message } = settings;
  const gpa = (all: (GpaCourse | null)[]) => {
    const courses = all.filter((course) => course !== null);
    return sections.gpa && courses.length > 0 ? gpaOf(courses) : null;
  };
  const { name, sisId = null, gradeLevel = null } = student;
  const card: ReportCard = {
    school: { ...school, letterhead },
    year,
    terms,
    student: { name, sisId, gradeLevel },
    sections,
    classes: reported.map(({ card: part, row, isCurrent }) => ({
      ...part,
      attendance: isCurrent ? classAttendance(drafting, row.standing.enrollment) : null,
    })),
    attendance: schoolAttendance(drafting, student.id),
    termGpa: gpa(reported.map(({ termCourse }) => termCourse)),
    yearGpa: gpa(reported.map((each) => each.card.result)),
    ratings,
    message,
  };
  return { student, card, obstacles: reported.flatMap(obstaclesIn), reported };
}

/**
 * The cards of these students, in their order. A student who is in no class in this term gets none.
 * `isShown` leaves classes off a card, which can still take over a term from one that is on it.
 */
export function draftCards(
  drafting: Drafting,
  students: readonly Draft['student'][],
  isShown: (standing: Standing) => boolean = () => true,
): Draft[] {
  const { records, terms, classes, settings } = drafting;
  const ids = new Set(students.map(({ id }) => id));
  const all = classes.flatMap((termClass): CardRow[] => {
    const book = standardsBook(records, termClass.class.id);
    const source = { termClass, book, termCount: terms.length, sections: settings.sections };
    const standings = standingsEverIn(records, termClass.class.id, ids);
    return standings.map((standing) => cardRow({ ...source, standing }));
  });
  return students.flatMap((student) => {
    const rows = all.filter(({ standing }) => standing.student.id === student.id);
    const reported = rows
      .filter(({ standing }) => isShown(standing))
      .flatMap((row) => reportedOf(row, rows, settings) ?? []);
    return reported.some(({ isCurrent }) => isCurrent) ? draftOf(drafting, student, reported) : [];
  });
}

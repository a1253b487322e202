// The students on a finals sheet, each with her grades for its period.
import { selectEveryStudent } from '@/domain/classes/roster';
import { finalFor, type Course } from '@/domain/gradebook/course';
import { isDecided, setFinal, type FinalValues } from '@/domain/gradebook/finals';
import { standingIn } from '@/domain/gradebook/past';
import { shownIn, type ShownGrade } from '@/domain/gradebook/shownGrade';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { inOrderOfStudents } from '@/domain/classes/nameOrder';
import type { Undoable } from '@/domain/records/edits';
import { rulesOf } from '@/domain/grading/rules';
import { live } from '@/domain/records/live';
import type { Class, Enrollment, Records } from '@/domain/records/records';
import { classStay, getsTermFrom } from '@/domain/reportCards/reportedTerms';
import { standardsBook, type StandardsBook } from '@/domain/standards/results';
import { today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { isSameValue } from '@/lib/values';
import { levelsIn, type Level } from './levels';
import { courseTerms, type Period } from './period';

export interface Figures {
  standing: Standing;
  final: FinalValues;
  /** What the work comes to, without the period's override or mark. */
  calculated: ShownGrade;
  /** With them. */
  given: ShownGrade;
  year: ShownGrade;
  /** Null unless the class is graded by standards. */
  levels: Level[] | null;
}

export interface SheetRow {
  figures: Figures;
  /** 'Student 3' while names are hidden. */
  name: string;
  /** False for a student who joined after the term. */
  isOnCard: boolean;
}

export function withoutFinal(course: Course, index: number | null): Course {
  const undecided = { override: null, mark: null };
  if (index === null) return { ...course, ...undecided };
  const terms = course.terms.map((term, at) => (at === index ? { ...term, ...undecided } : term));
  return { ...course, terms };
}

/** The figures last worked out for each enrollment, so that saving one row redoes only that row. */
const lastSeen = new WeakMap<Class, Map<string, { inputs: unknown[]; figures: Figures }>>();

function figuresOf(
  records: Records,
  inClass: Class,
  period: Period,
  enrollment: Enrollment,
  book: StandardsBook | null,
) {
  const known = lastSeen.get(inClass) ?? new Map<string, never>();
  lastSeen.set(inClass, known);
  const last = known.get(enrollment.id);
  // Levels come from many kinds of record.
  const tables = book
    ? Object.values(records).filter((table) => table !== records.enrollment)
    : [records.grade, records.assignment, records.student];
  const inputs: unknown[] = [...tables, period.id, today()];
  const isSame =
    last?.inputs.every((input, place) => input === inputs[place]) &&
    isSameValue(last.figures.standing.enrollment, enrollment);
  if (last && isSame) return last.figures;

  const standing = standingIn(records, inClass.id, enrollment.studentId);
  if (!standing) return null;
  const figures: Figures = {
    standing,
    final: finalFor(enrollment.finals ?? [], period.id) ?? {},
    calculated: shownIn(withoutFinal(standing.course, period.index), period.index),
    given: shownIn(standing.course, period.index),
    year: standing.shown,
    levels: book && levelsIn(book, standing, period),
  };
  known.set(enrollment.id, { inputs, figures });
  return figures;
}

function isOnCard(records: Records, { standing, final }: Figures, { term, index }: Period) {
  const { startedOn, endedOn } = standing.enrollment;
  if (term && index !== null) {
    const isOrdinary = !endedOn && (startedOn ?? '') <= term.end;
    return isOrdinary || getsTermFrom(records, standing, index);
  }
  if (!endedOn || isDecided(final)) return true;
  const { length } = courseTerms(standing.class);
  return length > 0 && getsTermFrom(records, standing, length - 1);
}

/** Whether she left before the last days of the course's last term. */
export function hasLeftEarly(standing: Standing): boolean {
  if (!standing.enrollment.endedOn) return false;
  const places = courseTerms(standing.class).map((_, index) => index);
  return classStay(standing, places).terms.at(-1)?.isFinished === false;
}

/** Whether she left during the period, and a mark would reach her card. */
function mayBeWithdrawn(records: Records, standing: Standing, { term, id, index }: Period) {
  if (!term || index === null) return true;
  if ((standing.enrollment.endedOn ?? '') < term.start) return false;
  const { finals } = setFinal(standing.enrollment, id, { mark: 'withdrawn' }).set ?? {};
  const enrollment = { ...standing.enrollment, finals } as Enrollment;
  return getsTermFrom(records, { ...standing, enrollment }, index);
}

/** `leavers` have left the class, and get nothing from it for this period. */
export function sheetOf(records: Records, inClass: Class, period: Period, isPrivate: boolean) {
  const students = new Map(selectEveryStudent(records).map((each) => [each.id, each]));
  const book = rulesOf(inClass).byStandards ? standardsBook(records, inClass.id) : null;
  const members = live(records, 'enrollment')
    .filter(({ classId }) => classId === inClass.id)
    .flatMap((enrollment) => {
      const student = students.get(enrollment.studentId);
      const figures = figuresOf(records, inClass, period, enrollment, book);
      return student && figures ? { student, figures } : [];
    });
  // With names hidden, sort by the random ids. In name order, the class could count the rows.
  const ordered = isPrivate
    ? members.toSorted((a, b) => compareText(a.student.id, b.student.id))
    : inOrderOfStudents(members, records.nameOrder);
  const all = ordered.map(({ student, figures }, place): SheetRow => {
    const name = isPrivate ? `Student ${place + 1}` : student.label;
    return { figures, name, isOnCard: isOnCard(records, figures, period) };
  });

  const isListed = (row: SheetRow) => row.isOnCard || !row.figures.standing.enrollment.endedOn;
  return {
    rows: all.filter(isListed),
    leavers: all.filter(
      (row) => !isListed(row) && mayBeWithdrawn(records, row.figures.standing, period),
    ),
  };
}

/** The work that the student owes in the period. */
export function workIn({ results }: Standing, { index }: Period): Result[] {
  return results.filter(({ isOwed, work }) => isOwed && (index === null || work.term === index));
}

/** Sets some fields of each row's final. */
export function changeRows(
  rows: SheetRow[],
  { id }: Period,
  valuesOf: (standing: Standing) => FinalValues,
): Undoable {
  const standings = rows.map(({ figures }) => figures.standing);
  return {
    edits: standings.map((each) => setFinal(each.enrollment, id, valuesOf(each))),
    // `useTakeBack` narrows these to the fields that the edits changed.
    undo: standings.map(({ enrollment }) => setFinal(enrollment, id, {})),
  };
}

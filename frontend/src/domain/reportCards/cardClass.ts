// What one class puts on a student's card, given her other classes. Mirrors
// src/records/report_cards/reported.rs.
import { BLANK_TERM, type CardClass, type CardRow } from './cardRow';
import type { GpaCourse } from './gpa';
import { listedCourse } from './listing';
import { endsAfter, isTakenOver, reports, wasMovedOn } from './reportedTerms';
import type { CardSettings } from './settings';

/** A carried grade is rounded at more decimals than this. */
const COMPARED_DECIMALS = 4;

export interface Reported {
  row: CardRow;
  card: CardClass;
  /** Whether it reports the card's own term, and not only earlier ones. */
  isCurrent: boolean;
  /** Its part in the term's GPA. */
  termCourse: GpaCourse | null;
  /** The terms that do not count here as an earlier section graded them. */
  uncounted: EarlierTerm[];
}

interface EarlierTerm {
  /** The section that graded it. */
  from: CardRow;
  /** Its index among the year's terms. */
  place: number;
}

const staysOf = (rows: CardRow[]) => rows.map(({ stay }) => stay);

/** The card's own term, or the course's last if that is earlier. */
function lastPlace({ termClass, whole }: CardRow): number {
  return Math.min(termClass.places.length, whole.terms.length) - 1;
}

function hasFinished(row: CardRow): boolean {
  return Boolean(row.stay.terms[lastPlace(row)]?.isFinished);
}

function haveOneTitle(a: CardRow, b: CardRow): boolean {
  return a.whole.name.toLowerCase() === b.whole.name.toLowerCase();
}

/**
 * Whether she moved, in the term's last days, to a class of the same title that has graded her too.
 * Only that one then counts, or she would earn the credits twice.
 */
function isContinued(row: CardRow, place: number, rows: CardRow[]): boolean {
  return rows.some(
    (other) =>
      endsAfter(other.stay, row.stay) &&
      haveOneTitle(other, row) &&
      reports(other.stay, place, staysOf(rows)) &&
      Boolean(other.whole.terms[place]?.grade),
  );
}

/**
 * A student who has finished the course gets its grade. One who left early gets only an override
 * or a mark, and neither if she went on in another section.
 */
function givesFinal(row: CardRow, rows: CardRow[]): boolean {
  const { stay, termClass, whole } = row;
  const [last, stays] = [lastPlace(row), staysOf(rows)];
  if (hasFinished(row)) {
    const isOver = termClass.places.length <= whole.terms.length;
    return isOver && reports(stay, last, stays) && !isContinued(row, last, rows);
  }
  const isMarked = whole.finalGrade !== null && 'mark' in whole.finalGrade;
  const soFar = whole.terms.slice(0, last + 1);
  return (
    (isMarked || row.isDecided) &&
    !wasMovedOn(stay, stays) &&
    soFar.every((_, place) => !isTakenOver(stay, place, stays))
  );
}

/** A move copies her comment to the new class. The card then has it only there. */
function isCommentRepeated(row: CardRow, rows: CardRow[]): boolean {
  const current = row.whole.terms.length - 1;
  return rows.some(
    ({ stay, whole }) =>
      endsAfter(stay, row.stay) &&
      reports(stay, current, staysOf(rows)) &&
      whole.comment === row.whole.comment,
  );
}

/**
 * The office moves a student between two teachers without her grades, so the new class's final would
 * come from its own few weeks.
 */
function uncountedTerms(row: CardRow, rows: CardRow[]): EarlierTerm[] {
  const { termClass, whole } = row;
  const isCalculated = !row.isDecided && whole.letters.length > 0;
  if (!isCalculated) return [];
  const earlier = rows
    .filter((other) => endsAfter(row.stay, other.stay) && haveOneTitle(other, row))
    .sort((a, b) => (a.stay.endedOn ?? '').localeCompare(b.stay.endedOn ?? ''));
  return whole.terms.flatMap(({ grade }, place) => {
    if (grade || termClass.places[place] == null) return [];
    const from = earlier.findLast((other) => {
      const theirs = other.whole.terms[place]?.grade;
      return theirs && 'letter' in theirs && reports(other.stay, place, staysOf(rows));
    });
    return from ? { from, place } : [];
  });
}

/** The class whose grade this one shows for the term, if that was carried. */
function giverOf(row: CardRow, place: number, rows: CardRow[]): CardRow | undefined {
  if (!row.whole.terms[place]?.isCarried) return undefined;
  return rows.find(({ stay }) => stay.classId === row.stay.terms[place]?.carriedFrom);
}

/** A carried grade is a copy, and the teacher who gave it may have corrected hers since. */
function outdatedTerms(row: CardRow, rows: CardRow[], isReported: boolean[]): EarlierTerm[] {
  return row.grades.flatMap((copy, place) => {
    const from = giverOf(row, place, rows);
    const original = from?.grades[place];
    if (!isReported[place] || !copy || !original) return [];
    const isSame = copy.round(COMPARED_DECIMALS).equals(original.round(COMPARED_DECIMALS));
    return isSame ? [] : { from, place };
  });
}

/** Null if the class has nothing on the card. `rows` are all of hers, with this one. */
export function reportedOf(row: CardRow, rows: CardRow[], settings: CardSettings): Reported | null {
  const { stay, termClass, whole } = row;
  if (whole.terms.length === 0) {
    // Only a teacher's own card can be without terms. It has the course as it stands.
    if (stay.endedOn) return null;
    return { row, card: whole, isCurrent: true, termCourse: null, uncounted: [] };
  }
  const isReported = whole.terms.map((_, place) => reports(stay, place, staysOf(rows)));
  const hasFinal = givesFinal(row, rows);
  if (!hasFinal && !isReported.includes(true)) return null;

  const current = whole.terms.length - 1;
  const isCurrent = Boolean(isReported[current]);
  const courseWith = (grade: CardClass['finalGrade']) =>
    listedCourse(termClass.listing, grade, settings);
  const card: CardClass = {
    ...whole,
    teachers: (giverOf(row, current, rows) ?? row).whole.teachers,
    terms: whole.terms.map((term, place) => (isReported[place] ? term : BLANK_TERM)),
    leftOn: hasFinished(row) ? null : stay.endedOn,
    ...(!isCurrent && { comment: null, finalComment: null, standards: [], scales: [] }),
    ...(isCommentRepeated(row, rows) && { comment: null }),
    ...(hasFinal && { result: courseWith(whole.finalGrade) }),
    ...(!hasFinal && { finalGrade: null, finalComment: null }),
  };
  if (!hasFinal) delete card.finalIgnoresOverrides;
  const counts =
    settings.sections.gpa && isCurrent && hasFinished(row) && !isContinued(row, current, rows);
  const termCourse = counts ? courseWith(card.terms[current]?.grade ?? null) : null;
  const uncounted = [
    ...outdatedTerms(row, rows, isReported),
    ...(hasFinal ? uncountedTerms(row, rows) : []),
  ];
  return { row, card, isCurrent, termCourse, uncounted };
}

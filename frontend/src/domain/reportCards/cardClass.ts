// What one class puts on a student's card, given her other classes. Mirrors
// src/records/report_cards/row.rs.
import { BLANK_TERM, type CardClass, type CardRow } from './cardRow';
import type { GpaCourse } from './gpa';
import { listedCourse } from './listing';
import { endsAfter, isTakenOver, reports } from './reportedTerms';
import type { CardSettings } from './settings';

export interface Reported {
  row: CardRow;
  card: CardClass;
  /** Whether it reports the card's own term, and not only earlier ones. */
  isCurrent: boolean;
  /** Its part in the term's GPA. */
  termCourse: GpaCourse | null;
}

const staysOf = (rows: CardRow[]) => rows.map(({ stay }) => stay);

/** The card's own term, or the course's last if that is earlier. */
function lastPlace({ termClass, whole }: CardRow): number {
  return Math.min(termClass.places.length, whole.terms.length) - 1;
}

function hasFinished(row: CardRow): boolean {
  return Boolean(row.stay.terms[lastPlace(row)]?.isFinished);
}

/**
 * Whether she moved, in the term's last days, to a class of the same title that has graded her too.
 * Only that one then counts, or she would earn the credits twice.
 */
function isContinued(row: CardRow, place: number, rows: CardRow[]): boolean {
  return rows.some(
    ({ stay, termClass, whole }) =>
      endsAfter(stay, row.stay) &&
      termClass.title === row.termClass.title &&
      reports(stay, place, staysOf(rows)) &&
      Boolean(whole.terms[place]?.grade),
  );
}

/**
 * A student who has finished the course gets its grade. One who left early gets only a mark, such as
 * Withdrawn, and none if her grades went with her.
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
  return isMarked && soFar.every((_, place) => !isTakenOver(stay, place, stays));
}

/** Null if the class has nothing on the card. `rows` are all of hers, with this one. */
export function reportedOf(row: CardRow, rows: CardRow[], settings: CardSettings): Reported | null {
  const { stay, termClass, whole } = row;
  if (whole.terms.length === 0) {
    // Only a teacher's own card can be without terms. It has the course as it stands.
    return stay.endedOn ? null : { row, card: whole, isCurrent: true, termCourse: null };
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
    terms: whole.terms.map((term, place) => (isReported[place] ? term : BLANK_TERM)),
    leftOn: hasFinished(row) ? null : stay.endedOn,
    ...(!isCurrent && { comment: null, finalComment: null, standards: [], scales: [] }),
    ...(hasFinal && { result: courseWith(whole.finalGrade) }),
    ...(!hasFinal && { finalGrade: null, finalComment: null }),
  };
  const counts =
    settings.sections.gpa && isCurrent && hasFinished(row) && !isContinued(row, current, rows);
  const termCourse = counts ? courseWith(card.terms[current]?.grade ?? null) : null;
  return { row, card, isCurrent, termCourse };
}

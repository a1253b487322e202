// What a teacher should look at before she marks a term complete.
import { finalFor, isMissing } from '@/domain/gradebook/course';
import { shownIn } from '@/domain/gradebook/shownGrade';
import { isGraded, type Result, type Standing } from '@/domain/gradebook/standing';
import type { Assignment, Class } from '@/domain/records/records';
import { planWordsIn } from '@/domain/reportCards/planWords';
import { isFarFrom } from '../finalEntry';
import { courseTerms, type Period } from '../period';
import { workIn, type SheetRow } from '../rows';

/** An assignment, and the students whom the finding is about. */
export interface WorkFinding {
  assignment: Assignment;
  rows: SheetRow[];
}

function byAssignment(rows: SheetRow[], pick: (standing: Standing) => Result[]): WorkFinding[] {
  const found = new Map<string, WorkFinding>();
  for (const row of rows) {
    for (const { assignment } of pick(row.figures.standing)) {
      const others = found.get(assignment.id)?.rows ?? [];
      found.set(assignment.id, { assignment, rows: [...others, row] });
    }
  }
  return [...found.values()].sort((a, b) =>
    a.assignment.dueDate.localeCompare(b.assignment.dueDate),
  );
}

/** Whether she joined after a term that nobody has graded, and her final grade is calculated. */
function lacksEarlierTerm({ class: inClass, enrollment, course }: Standing): boolean {
  const isDecided = course.override !== null || finalFor(enrollment.finals ?? [], null)?.mark;
  if (isDecided || course.rules.byStandards) return false;
  return courseTerms(inClass)
    .slice(0, -1)
    .some(({ end }, index) => {
      const { percent, mark } = shownIn(course, index);
      return end < (enrollment.startedOn ?? '') && percent === undefined && !mark;
    });
}

export function findingsOf(inClass: Class, period: Period, all: SheetRow[]) {
  const rows = all.filter(({ isOnCard }) => isOnCard);
  // The grid has no row for a student who has left.
  const enrolled = rows.filter(({ figures }) => !figures.standing.enrollment.endedOn);
  const terms = courseTerms(inClass);
  // A card shows the earlier terms too, so their held work holds it back as well.
  const lastShown = period.index ?? terms.length;
  const isLast = period.index === terms.length - 1;
  const mentionsPlan = ({ figures: { standing } }: SheetRow, termId: string | null) =>
    planWordsIn(finalFor(standing.enrollment.finals ?? [], termId)?.comment ?? '') !== null;

  return {
    ungraded: byAssignment(enrolled, (standing) =>
      workIn(standing, period).filter(({ grade }) => !isGraded(grade)),
    ),
    missing: byAssignment(enrolled, (standing) =>
      workIn(standing, period).filter(({ work }) => isMissing(work)),
    ),
    held: byAssignment(rows, ({ results }) =>
      results.filter(
        ({ assignment, grade, work }) =>
          assignment.held && isGraded(grade) && work.term <= lastShown,
      ),
    ),
    heldElsewhere: rows.filter(({ figures }) =>
      figures.standing.course.terms.slice(0, lastShown + 1).some(({ carried }) => carried?.held),
    ),
    noGrade: rows.filter(
      ({ figures: { given, standing } }) =>
        given.percent === undefined && !given.mark && !standing.course.rules.byStandards,
    ),
    noLevel: rows.filter(({ figures: { levels, given } }) => levels?.length === 0 && !given.mark),
    farOverrides: rows.filter(({ figures }) => isFarFrom(figures.calculated, figures.final)),
    lateJoiners: enrolled.filter(
      ({ figures }) => (isLast || !period.term) && lacksEarlierTerm(figures.standing),
    ),
    noComment: rows.filter(({ figures }) => !figures.final.comment),
    planComments: rows.filter((row) => mentionsPlan(row, period.id)),
    /** The course's comment is printed with the last term, and the school locks the two together. */
    planCourseComments: rows.filter((row) => isLast && mentionsPlan(row, null)),
  };
}

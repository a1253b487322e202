// What the scores given with a rubric would become under an edited one.
import { isSameValue } from '@/lib/values';
import { standingsIn } from '../gradebook/gradebook';
import { exact, roundPercent } from '../grading/percent';
import { setGrade, together, type Undoable } from '../records/edits';
import type { Assignment, Grade, GradeValues, Records } from '../records/records';
import { rubricScore, type Criterion, type Rubric, type RubricMark } from './marks';
import { bestPoints, ratingGiven, runningTotal } from './rubric';
import type { RubricAttempt } from './scoring';

export interface MovedScore {
  name: string;
  isRetake: boolean;
  from: number | null;
  to: number | null;
}

export interface Rescoring {
  step: Undoable;
  moved: MovedScore[];
  /** How many students have marks on the old rubric, and would lack some on the new one. */
  unfinished: number;
}

interface RubricEdit {
  before: Rubric;
  after: Rubric;
  totalPoints: number;
}

/** A rating is known again by its name, or else by its place. Other points keep their share. */
function carriedPoints(mark: RubricMark, given: number, old: Criterion, now: Criterion): number {
  const pointsOf = ({ ratings }: Criterion) => ratings.map(({ points }) => points);
  const isCurrent = mark.outOf === bestPoints(now);
  if (isCurrent && isSameValue(pointsOf(old), pointsOf(now))) return given;

  const rating = ratingGiven(old, mark);
  const [namesake, ...others] = now.ratings.filter(({ name }) => name === rating?.name);
  if (namesake && others.length === 0) return namesake.points;
  const hasAsMany = old.ratings.length === now.ratings.length;
  const inPlace = rating && hasAsMany ? now.ratings[old.ratings.indexOf(rating)] : undefined;
  const share = exact(given).div(exact(mark.outOf));
  return inPlace?.points ?? roundPercent(share.mul(exact(bestPoints(now))), 2);
}

function carriedMark({ before, after }: RubricEdit, mark: RubricMark): RubricMark {
  const [old, now] = [before, after].map(({ criteria }) =>
    criteria.find(({ id }) => id === mark.criterionId),
  );
  if (!old || !now || mark.points === null) return mark;
  return { ...mark, points: carriedPoints(mark, mark.points, old, now), outOf: bestPoints(now) };
}

/** A score that was typed over the rubric's stays, and so does one whose rubric is no longer full. */
export function rescored(edit: RubricEdit, attempt: RubricAttempt): RubricAttempt {
  const { before, after, totalPoints } = edit;
  const rubricMarks = attempt.rubricMarks.map((mark) => carriedMark(edit, mark));
  const isByRubric = attempt.score === rubricScore(before, attempt.rubricMarks, totalPoints);
  const score = isByRubric ? rubricScore(after, rubricMarks, totalPoints) : null;
  return { rubricMarks, score: score ?? attempt.score };
}

function rescoredGrade(edit: RubricEdit, grade: Grade) {
  const first = rescored(edit, grade);
  // A score would override the Missing mark.
  const staysMissing = grade.mark === 'missing' && grade.score === null;
  return {
    first: staysMissing ? { ...first, score: null } : first,
    retakes: grade.retakes.map((retake) => ({ ...retake, ...rescored(edit, retake) })),
  };
}

function isLeftUnfinished({ before, after }: RubricEdit, { rubricMarks }: RubricAttempt): boolean {
  const isFull = (rubric: Rubric) => runningTotal(rubric, rubricMarks).unmarked === 0;
  return isFull(before) && !isFull(after);
}

/** For the students who are in the class now, apart from those who carried the term's grade in. */
export function rescoring(records: Records, assignment: Assignment, after: Rubric): Rescoring {
  const edit = { before: assignment.rubric ?? after, after, totalPoints: assignment.totalPoints };
  const steps: Undoable[] = [];
  const moved: MovedScore[] = [];
  let unfinished = 0;

  for (const { student, results } of standingsIn(records, assignment.classId)) {
    const result = results.find((each) => each.assignment.id === assignment.id);
    if (!result || result.carriedFrom) continue;
    const { grade } = result;
    const { first, retakes } = rescoredGrade(edit, grade);
    const olds = [grade, ...grade.retakes];
    [first, ...retakes].forEach(({ score: to }, place) => {
      const from = olds[place]?.score ?? null;
      if (from !== to) moved.push({ name: student.label, isRetake: place > 0, from, to });
    });
    if (olds.some((attempt) => isLeftUnfinished(edit, attempt))) unfinished += 1;

    const change = (values: Partial<GradeValues>, old: Partial<GradeValues>) => {
      if (isSameValue(values, old)) return;
      const edits = [setGrade(assignment.id, student.id, values)];
      steps.push({ edits, undo: [setGrade(assignment.id, student.id, old)] });
    };
    change(first, { rubricMarks: grade.rubricMarks, score: grade.score });
    change({ retakes }, { retakes: grade.retakes });
  }
  return { step: together(steps), moved, unfinished };
}

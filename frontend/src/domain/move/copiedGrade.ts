// A student's result on one assignment, as it is written onto another section's assignment.
import { isGraded, type Result } from '../gradebook/standing';
import { exact, roundPercent } from '../grading/percent';
import { valuesOf, type Assignment, type Grade, type GradeValues } from '../records/records';
import type { RubricMark } from '../rubrics/marks';
import { tagsOfWork } from '../standards/tags';

/** Whether it has a result, or a rubric that is partly filled. */
export function isStarted(grade: Grade): boolean {
  return isGraded(grade) || grade.rubricMarks.length > 0 || grade.retakes.length > 0;
}

export function valuesFor({ assignment, grade, work }: Result, target: Result): GradeValues {
  const [from, to] = [assignment.totalPoints, target.assignment.totalPoints];
  function scaled(score: number | null) {
    if (score === null || from === 0 || to === 0) return score;
    return roundPercent(exact(score).mul(exact(to)).div(exact(from)), 2);
  }
  // The target keeps its own marks for the criteria that the source lacks. So a filled rubric is
  // still there when she returns from a section that scores the work without one.
  const marksFor = (own: RubricMark[], theirs: RubricMark[] = []) => [
    ...own.filter(
      (mark) => hasCriterion(assignment, mark) && hasCriterion(target.assignment, mark),
    ),
    ...theirs.filter((mark) => !hasCriterion(assignment, mark)),
  ];

  const values = valuesOf(grade);
  values.score = scaled(grade.score);
  values.rubricMarks = marksFor(grade.rubricMarks, target.grade.rubricMarks);
  values.retakes = grade.retakes.map((retake) => {
    const known = target.grade.retakes.find(({ id }) => id === retake.id);
    const rubricMarks = marksFor(retake.rubricMarks, known?.rubricMarks);
    return { ...retake, score: scaled(retake.score), rubricMarks };
  });
  // Keep the old due date on late work, so that it stays the same number of days late.
  if (values.late) values.dueDate = work.dueDate;
  // A score with no day of its own takes the old due date. Its evidence then keeps that date where
  // the work is due later, and gets it back when she returns. A day that it has is never replaced.
  const isEvidence =
    grade.score !== null && [assignment, target.assignment].flatMap(tagsOfWork).length > 0;
  if (isEvidence && !values.late && assignment.dueDate !== target.assignment.dueDate) {
    values.submittedDate ??= assignment.dueDate;
  }
  return values;
}

function hasCriterion({ rubric }: Assignment, { criterionId }: RubricMark): boolean {
  return rubric?.criteria.some(({ id }) => id === criterionId) ?? false;
}

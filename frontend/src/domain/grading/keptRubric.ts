// A typed score leaves a filled rubric as it is, though the two then disagree.
import type { GradedWork } from '../gradebook/course';
import type { GradeValues } from '../records/records';
import { rubricScore } from '../rubrics/marks';

/** What to tell the teacher when she changes a score whose rubric is filled, and leaves the marks. */
export function keptRubric(work: GradedWork, changes: Partial<GradeValues>): string | null {
  const { assignment, grade } = work;
  const after = { ...grade, ...changes };
  const pairs = [
    { was: grade, now: after },
    ...grade.retakes.map((was) => ({ was, now: after.retakes.find(({ id }) => id === was.id) })),
  ];
  const rescored = pairs.find(
    ({ was, now }) => now && now.score !== was.score && now.rubricMarks.length > 0,
  )?.now;
  if (!rescored || !assignment.rubric) return null;
  const own = rubricScore(assignment.rubric, rescored.rubricMarks, assignment.totalPoints);
  if (own === rescored.score) return null;
  const total = own === null ? '' : `, and come to ${own}`;
  const instead = rescored.score === null ? '' : `. The score is ${rescored.score}`;
  return `The rubric’s marks are kept${total}${instead}`;
}

// A grade's retakes as the rows of the feedback panel, and back.
import { z } from 'zod';
import type { GradedWork } from '@/domain/gradebook/course';
import { parseScore } from '@/domain/grading/parseScore';
import { rulesOf } from '@/domain/grading/rules';
import type { Class, Grade } from '@/domain/records/records';
import { isDay, today } from '@/lib/dates';
import { day } from '@/ui/forms/rules';

export const retakeRows = z.array(z.object({ id: z.string(), score: z.string(), date: day() }));

type Row = z.infer<typeof retakeRows>[number];

interface RowProblem {
  path: [place: number, field: 'score' | 'date'];
  message: string;
}

export function rowsOf({ retakes }: Grade): Row[] {
  return retakes.map(({ id, score, date }) => ({ id, score: String(score ?? ''), date }));
}

/** A row keeps its retake's filled rubric. `newScores` are those that were typed or changed. */
export function readRows(rows: Row[], inClass: Class, { assignment, grade }: GradedWork) {
  const problems: RowProblem[] = [];
  const newScores: number[] = [];
  const retakes = rows.map(({ id, score: text, date }, place) => {
    const stored = grade.retakes.find((each) => each.id === id);
    const typed = parseScore(text, assignment.totalPoints, rulesOf(inClass).letters);
    const score = typed.kind === 'score' ? typed.score : null;
    // A retake has no score while its rubric is only partly filled.
    const isUnfinished = typed.kind === 'blank' && stored?.score === null;
    if (score === null && !isUnfinished) {
      const message =
        typed.kind === 'invalid' ? typed.message : 'Enter a score, or remove this retake';
      problems.push({ path: [place, 'score'], message });
    }
    if (!isDay(date))
      problems.push({ path: [place, 'date'], message: 'Enter the day it was taken' });
    else if (date > today() && date !== stored?.date) {
      problems.push({ path: [place, 'date'], message: 'Enter today or an earlier day' });
    }
    if (score !== null && score !== stored?.score) newScores.push(score);
    return { id, date, score, rubricMarks: stored?.rubricMarks ?? [] };
  });
  return { retakes, newScores, problems };
}

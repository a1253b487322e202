// What a change of an assignment's rubric does to given scores, grades and levels, in words.
import { movedGrades, movedLevelsIn } from '@/domain/gradebook/linked/changes';
import type { Records } from '@/domain/records/records';
import { movedInWords } from '@/domain/rubrics/movedScores';
import { plural } from '@/lib/text';
import { gradeLines } from '../gradesQuestion';
import type { RubricPlan } from './rubricChange';

export interface Consequence {
  heading: string;
  lines: string[];
}

/** The scores that would change if she chose to rescore. */
export function movedScores({ sections }: RubricPlan, isPrivate: boolean): Consequence[] {
  return sections.flatMap(({ inClass, rescoring }) => {
    const moved = (rescoring?.moved ?? []).map(movedInWords);
    const heading = `${inClass.name}: ${plural(moved.length, 'score')}`;
    return moved.length > 0 ? { heading, lines: gradeLines(moved, isPrivate) } : [];
  });
}

/** What else moves, with the scores kept or with them rescored. */
export function otherMoves(
  records: Records,
  plan: RubricPlan,
  { rescores, isPrivate }: { rescores: boolean; isPrivate: boolean },
): Consequence[] {
  const { edits } = rescores ? plan.rescored : plan.keeping;
  return plan.sections.flatMap(({ inClass }) => {
    const grades = movedGrades(records, edits, inClass);
    const levels = movedLevelsIn(records, edits, inClass);
    const lists = [
      { moved: grades, count: plural(grades.length, 'grade changes', 'grades change') },
      { moved: levels, count: plural(levels.length, 'level changes', 'levels change') },
    ];
    return lists
      .filter(({ moved }) => moved.length > 0)
      .map(({ moved, count }) => {
        return { heading: `${inClass.name}: ${count}`, lines: gradeLines(moved, isPrivate) };
      });
  });
}

export function countUnfinished({ sections }: RubricPlan): number {
  return sections.reduce((sum, { rescoring }) => sum + (rescoring?.unfinished ?? 0), 0);
}

export function canRescore({ keeping, rescored }: RubricPlan): boolean {
  return rescored.edits.length > keeping.edits.length;
}

export function needsReview(records: Records, plan: RubricPlan): boolean {
  const moves = otherMoves(records, plan, { rescores: false, isPrivate: true });
  return canRescore(plan) || countUnfinished(plan) > 0 || moves.length > 0;
}

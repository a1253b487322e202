// Saves new scores for a student's attempts, and says which of them move and what then counts.
import { today } from '@/lib/dates';
import { isSameValue } from '@/lib/values';
import { courseWork } from '../gradebook/course';
import { standingsIn } from '../gradebook/gradebook';
import { setGrade, together, type Undoable } from '../records/edits';
import type { Assignment, Grade, GradeValues, Records } from '../records/records';
import { namedAttempts } from './attempts';

interface Move {
  from: number | null;
  to: number | null;
}

export interface MovedScore extends Move {
  name: string;
  /** Set when the student has several attempts: which this is, and what they all come to. */
  among?: { attempt: string; counts: Move };
}

export interface MovedScores {
  step: Undoable;
  moved: MovedScore[];
}

/** The students who are in the class now, apart from those who carried the term's grade in. */
export function openResults(records: Records, { id, classId }: Assignment) {
  return standingsIn(records, classId).flatMap((standing) => {
    const result = standing.results.find(({ assignment }) => assignment.id === id);
    return result && !result.carriedFrom ? { standing, result } : [];
  });
}

/** `assignment` is as it will be afterwards. */
export function moveScores(
  records: Records,
  assignment: Assignment,
  changed: (grade: Grade) => Grade,
): MovedScores {
  const steps: Undoable[] = [];
  const moved: MovedScore[] = [];

  for (const { standing, result } of openResults(records, assignment)) {
    const { student } = standing;
    const { grade } = result;
    const next = changed(grade);
    const work = courseWork(standing.class, { assignment, grade: next }, today());
    const counts = { from: result.work.score, to: work.score };
    const olds = namedAttempts(grade);
    namedAttempts(next).forEach(({ name: attempt, score: to }, place) => {
      const from = olds[place]?.score ?? null;
      const among = olds.length > 1 ? { attempt, counts } : undefined;
      if (from !== to) moved.push({ name: student.label, from, to, among });
    });

    const change = (pick: (each: Grade) => Partial<GradeValues>) => {
      if (isSameValue(pick(next), pick(grade))) return;
      const edits = [setGrade(assignment.id, student.id, pick(next))];
      steps.push({ edits, undo: [setGrade(assignment.id, student.id, pick(grade))] });
    };
    change(({ rubricMarks, score }) => ({ rubricMarks, score }));
    change(({ retakes }) => ({ retakes }));
  }
  return { step: together(steps), moved };
}

/** For a preview's line, such as 'Ana, first attempt: 25 → 20 (what counts: 30 → 27.5)'. */
export function movedInWords({ name, from, to, among }: MovedScore) {
  const words = (score: number | null) => String(score ?? 'No score');
  if (!among) return { name, from: words(from), to: words(to) };
  const { attempt, counts } = among;
  const outcome =
    counts.from === counts.to
      ? `what counts stays ${words(counts.to)}`
      : `what counts: ${words(counts.from)} → ${words(counts.to)}`;
  return {
    name,
    attempt: attempt.toLowerCase(),
    from: words(from),
    to: `${words(to)} (${outcome})`,
  };
}

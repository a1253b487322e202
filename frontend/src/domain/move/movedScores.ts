// A move leaves each score in the old class too. A report over several classes lists it once.
import type { CourseWork } from '../gradebook/course';
import { isGraded } from '../gradebook/standing';
import type { Schemas } from '../records/records';

interface ClassWork {
  endedOn?: string | null;
  movedScores?: Schemas['MovedScores'];
  work: CourseWork[];
}

/**
 * The ids of assignments to leave out: those in a class that the student left, whose score was
 * copied to another of these classes.
 */
export function repeatedWork(classes: readonly ClassWork[]): Set<string> {
  const graded = new Set(classes.flatMap(({ work }) => work.filter(isGraded).map(({ id }) => id)));
  const moved = classes.flatMap(({ endedOn, movedScores = [] }) => (endedOn ? movedScores : []));
  // A pair that both classes name has two different scores, and each is listed.
  const copied = moved.filter(
    ({ from, to }) => graded.has(to) && !moved.some((back) => back.from === to && back.to === from),
  );
  return new Set(copied.map(({ from }) => from));
}

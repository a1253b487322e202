// Tells when evidence in two classes is the same evidence, so that a move never counts it twice.
import { v5 } from 'uuid';
import { gradeOf } from '../gradebook/gradebook';
import { live } from '../records/live';
import { originOf } from '../records/origin';
import type { Assignment, Grade, Records, Row } from '../records/records';
import { tagsOfWork } from '../standards/tags';

export type ProgressRecord = Row<'progressRecord'>;

/** Two assignments, by id, that are the same work for this student. */
export interface SameWork {
  from: string;
  to: string;
}

/** One attempt at an assignment, as evidence for one standard. */
export interface AttemptAt {
  assignmentId: string;
  /** `FIRST`, or a retake's id. A retake keeps its id when it is copied. */
  attemptId: string;
  standardId: string;
}

const FIRST = 'first';

/** The ids of the attempts that have a score, in the order of `everyAttempt`. */
export function attemptIds({ score, retakes }: Grade): string[] {
  const scored = retakes.filter((retake) => retake.score !== null);
  const ids = scored.sort((a, b) => a.date.localeCompare(b.date)).map(({ id }) => id);
  return score === null ? ids : [FIRST, ...ids];
}

/** The `originId` of the progress record that stands for an attempt in another class. */
export function originOfAttempt({ assignmentId, attemptId, standardId }: AttemptAt): string {
  return v5(`${attemptId}/${standardId}`, assignmentId);
}

/** Each gives a text that is equal for the same evidence, in whichever class or form it is. */
export interface Identities {
  ofAttempt: (attempt: AttemptAt) => string;
  ofRecord: (record: ProgressRecord) => string;
  /** The attempt that a record stands for, if this teacher has its assignment. */
  attemptOf: (record: ProgressRecord) => AttemptAt | undefined;
}

/** Work is the same if it is linked, if a move copied her score, or if it is in `alsoSame`. */
export function identitiesFor(
  records: Records,
  studentId: string,
  alsoSame: SameWork[] = [],
): Identities {
  const enrollments = live(records, 'enrollment').filter((it) => it.studentId === studentId);
  const classIds = new Set(enrollments.map(({ classId }) => classId));
  const work = Object.values(records.assignment).filter(({ classId }) => classIds.has(classId));
  const familyOf = families([
    ...work.map((each) => ({ from: each.id, to: originOf(each) })),
    ...enrollments.flatMap(({ movedScores = [] }) => movedScores),
    ...alsoSame,
  ]);
  // Work may have lost a tag since a record was made of it.
  const copiedStandards = Object.values(records.progressRecord)
    .filter(
      (it) => it.studentId === studentId && it.originId && !records.progressRecord[it.originId],
    )
    .map(({ skillId }) => skillId);
  const byOrigin = new Map(
    work
      .flatMap((each) =>
        possibleAttempts(each, gradeOf(records.grade, each.id, studentId), copiedStandards),
      )
      .map((attempt) => [originOfAttempt(attempt), attempt]),
  );

  const attemptOf = (record: ProgressRecord) => byOrigin.get(originOf(record));
  const ofAttempt = ({ assignmentId, attemptId, standardId }: AttemptAt) =>
    [familyOf(assignmentId), attemptId, standardId].join('/');
  function ofRecord(record: ProgressRecord) {
    const attempt = attemptOf(record);
    return attempt ? ofAttempt(attempt) : originOf(record);
  }
  return { ofAttempt, ofRecord, attemptOf };
}

function possibleAttempts(
  assignment: Assignment,
  { retakes }: Grade,
  alsoStandards: string[],
): AttemptAt[] {
  const ids = [FIRST, ...retakes.map(({ id }) => id)];
  const standards = new Set([...tagsOfWork(assignment).map(({ id }) => id), ...alsoStandards]);
  return [...standards].flatMap((standardId) =>
    ids.map((attemptId) => ({ assignmentId: assignment.id, attemptId, standardId })),
  );
}

/** Gives a function that names one assignment for all that the pairs connect. */
function families(pairs: SameWork[]): (assignmentId: string) => string {
  const parents = new Map<string, string>();
  function familyOf(id: string): string {
    const parent = parents.get(id);
    return parent ? familyOf(parent) : id;
  }
  for (const { from, to } of pairs) {
    if (familyOf(from) !== familyOf(to)) parents.set(familyOf(from), familyOf(to));
  }
  return familyOf;
}

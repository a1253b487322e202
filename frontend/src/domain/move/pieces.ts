// A student's evidence in one class, piece by piece, in the form in which it can be moved.
import { today } from '@/lib/dates';
import type { Standing } from '../gradebook/standing';
import { originOf } from '../records/origin';
import type { Assignment, Fields, Records } from '../records/records';
import type { ClassStandard } from '../standards/classStandards';
import { assessedStandards, type OwnEvidence } from '../standards/results';
import { storedLevel } from '../standards/scale';
import { attemptIds, originOfAttempt, type Identities, type ProgressRecord } from './identities';

export interface Piece {
  identity: string;
  /** For its copy in another class. */
  originId: string;
  standard: ClassStandard;
  values: Pick<Fields<'progressRecord'>, 'level' | 'date' | 'title' | 'notes' | 'recordedAt'>;
  /** The work that gives it. Missing for a progress record. */
  assignment?: Assignment;
  /** For a progress record that was made of an attempt, the id of that assignment. */
  standsFor?: string;
}

/** By standard, and then in the order in which they count. */
export function piecesOf(records: Records, standing: Standing, identities: Identities): Piece[] {
  function pieceOf(standard: ClassStandard, evidence: OwnEvidence): Piece[] {
    const { record, work } = evidence;
    if (record) {
      const { level, date, title = null, notes = null } = record;
      const identity = identities.ofRecord(record);
      const recordedAt = record.recordedAt ?? record.createdAt;
      const values = { level, date, title, notes, recordedAt };
      const standsFor = identities.attemptOf(record)?.assignmentId;
      return [{ identity, originId: originOf(record), standard, values, standsFor }];
    }
    const result = standing.results.find(({ assignment }) => assignment.id === work?.assignmentId);
    const attemptId = result && work && attemptIds(result.grade)[work.attempt - 1];
    if (!attemptId) return [];
    const { assignment } = result;
    const attempt = { assignmentId: assignment.id, attemptId, standardId: standard.standardId };
    // Work can be scored before it is due, but a progress record cannot be dated in the future.
    const date = evidence.date > today() ? today() : evidence.date;
    const { title, createdAt: recordedAt } = assignment;
    const values = { level: storedLevel(evidence.level), date, title, recordedAt };
    const identity = identities.ofAttempt(attempt);
    return [{ identity, originId: originOfAttempt(attempt), standard, values, assignment }];
  }

  return assessedStandards(records, standing).flatMap(({ standard, evidence }) =>
    evidence.flatMap((each) => pieceOf(standard, each)),
  );
}

/** Her progress records in the class, with those in the trash. */
export function recordsIn(records: Records, { class: inClass, student }: Standing) {
  return Object.values(records.progressRecord).filter(
    ({ classId, studentId }) => classId === inClass.id && studentId === student.id,
  );
}

/** The identities of the evidence that the class's own work gives. */
export function givenByWork(records: Records, standing: Standing, identities: Identities) {
  const pieces = piecesOf(records, standing, identities);
  return new Set(pieces.filter(({ assignment }) => assignment).map(({ identity }) => identity));
}

export function isLive({ deletedAt }: ProgressRecord): boolean {
  return deletedAt === null;
}

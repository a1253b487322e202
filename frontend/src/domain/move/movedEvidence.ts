// Brings a student's evidence for standards to her new class. What its own work gives stays work,
// and the rest becomes progress records.
import { v5 } from 'uuid';
import { isSameValue } from '@/lib/values';
import { assignmentsIn } from '../gradebook/gradebook';
import { standingIn } from '../gradebook/past';
import { create, remove, removal, restore, together, update } from '../records/edits';
import type { Edit, Undoable } from '../records/edits';
import { rowsOfClass } from '../records/live';
import type { Class, Records } from '../records/records';
import { replay } from '../records/replay';
import { lockReason } from '../schedule/calendar';
import { addToClass, standardsOfClass } from '../standards/classStandards';
import { assessedStandards } from '../standards/results';
import { levelNumber } from '../standards/scale';
import { standardLabel, tagsOfWork, type Standard } from '../standards/tags';
import { identitiesFor, type Identities, type ProgressRecord, type SameWork } from './identities';
import { givenByWork, isLive, piecesOf, recordsIn, type Piece } from './pieces';
import type { Crossing } from './terms';
import { cameFrom, removedStandards } from './unwanted';

export interface EvidenceMoved {
  /** In how many standards she has evidence in the old class. */
  standards: number;
  /** How many progress records the new class gets, or has changed. */
  brought: number;
  /** The titles of the held work whose evidence stays behind. */
  held: string[];
  /** How many pieces stay behind because the subscription does not include progress records. */
  unpaid: number;
  /** The standards whose evidence stays behind, because the class that she is in removed them. */
  removed: string[];
}

export const NO_EVIDENCE: EvidenceMoved = {
  standards: 0,
  brought: 0,
  held: [],
  unpaid: 0,
  removed: [],
};
const NO_CHANGE: Undoable = { edits: [], undo: [] };

interface Options {
  /** Matching work for which the new class keeps its own score. */
  alsoSame: SameWork[];
  mayRecord: boolean;
}

/** `moved` are the records once she is in the new class, with her scores and terms. */
export function carryEvidence(
  moved: Records,
  crossing: Crossing,
  { alsoSame, mayRecord }: Options,
): Undoable & { evidence: EvidenceMoved } {
  const { own, hasArrived } = crossing;
  const to = crossing.theirs.class;
  const assessed = assessedStandards(moved, own).map(({ standard }) => standard);
  const removedIds = removedStandards(moved, to.id);
  const removed = assessed.filter(({ standardId }) => hasArrived && removedIds.has(standardId));
  const standards = assessed.filter((standard) => !removed.includes(standard));
  const added = standardsAdded(moved, to, standards);
  const records = replay(moved, [{ at: new Date().toISOString(), edits: added.edits }]);
  const theirs = standingIn(records, to.id, own.student.id);
  if (!theirs) return { ...NO_CHANGE, evidence: NO_EVIDENCE };

  const identities = identitiesFor(records, own.student.id, alsoSame);
  const given = givenByWork(records, theirs, identities);
  const scales = new Map(standardsOfClass(records, to.id).map((it) => [it.standardId, it.scale]));
  const fitsScale = ({ standard, values }: Piece) =>
    levelNumber(values.level) <= (scales.get(standard.standardId)?.levels.length ?? 0);
  const isUnwanted = (piece: Piece) =>
    hasArrived && (removedIds.has(piece.standard.standardId) || cameFrom(records, theirs, piece));
  const all = piecesOf(records, own, identities).filter((piece) => !isUnwanted(piece));
  const distinct = new Map(all.map((piece) => [piece.identity, piece]));
  const lacking = [...distinct.values()].filter(({ identity }) => !given.has(identity));
  const held = lacking.flatMap(({ assignment }) => (assignment?.held ? assignment.title : []));
  const coming = lacking.filter((piece) => !piece.assignment?.held && fitsScale(piece));

  const there = recordsIn(records, theirs).map((record) => {
    return { record, identity: identities.ofRecord(record) };
  });
  const copies = coming.map((piece) => {
    const known = there.filter(({ identity }) => identity === piece.identity);
    const found = known.map(({ record }) => record);
    return bring(piece, found, crossing);
  });
  const needed = copies.filter(({ edits }) => edits.length > 0);

  const comingIds = new Set(coming.map(({ identity }) => identity));
  const isWithdrawn = withdrawnIn(records, crossing, identities);
  const outdated = there.filter(({ record, identity }) => {
    if (!record.originId || !isLive(record)) return false;
    return given.has(identity) || (!hasArrived && !comingIds.has(identity) && isWithdrawn(record));
  });
  const steps = [
    added,
    removal('progressRecord', ...outdated.map(({ record }) => record.id)),
    ...(mayRecord ? needed : []),
  ];
  return {
    edits: together(steps).edits,
    undo: together(steps.toReversed()).undo,
    evidence: {
      standards: standards.length,
      brought: mayRecord ? needed.length : 0,
      unpaid: mayRecord ? 0 : needed.length,
      held: [...new Set(held)],
      removed: removed.map(standardLabel),
    },
  };
}

/**
 * Gives a test of a copy from an earlier stay: whether its original is in the class that she is
 * leaving. If that gives no evidence now, it has been deleted, cleared or held since.
 */
function withdrawnIn(records: Records, { own }: Crossing, identities: Identities) {
  return (copy: ProgressRecord) => {
    const original = records.progressRecord[copy.originId ?? ''];
    if (original) return original.classId === own.class.id && !isLive(original);
    const work = records.assignment[identities.attemptOf(copy)?.assignmentId ?? ''];
    return work?.classId === own.class.id;
  };
}

/** `found` are the new class's records of the same evidence, with those in the trash. */
function bring(piece: Piece, found: ProgressRecord[], { theirs, hasArrived }: Crossing): Undoable {
  const { class: to, student } = theirs;
  const present = found.find(isLive);
  // Once she is in the new class, what is typed or deleted there is the newer.
  if (present) return hasArrived ? NO_CHANGE : renewed(present, piece, to);
  const copy = found.find(({ originId }) => originId);
  if (copy) {
    const values = { ...fieldsOf(copy), ...(isChangeable(copy, piece, to) && piece.values) };
    return {
      edits: [restore('progressRecord', copy.id), update('progressRecord', copy.id, values)],
      undo: [update('progressRecord', copy.id, fieldsOf(copy)), remove('progressRecord', copy.id)],
    };
  }
  if (hasArrived && found.length > 0) return NO_CHANGE;

  const { originId, standard, values } = piece;
  const ids = { classId: to.id, studentId: student.id, skillId: standard.standardId, originId };
  const id = v5(`${originId}/${student.id}`, to.id);
  return {
    edits: [create('progressRecord', { ...ids, ...values }, id)],
    undo: [remove('progressRecord', id)],
  };
}

function fieldsOf(record: ProgressRecord) {
  const {
    classId,
    studentId,
    skillId,
    originId,
    level,
    date,
    title,
    notes,
    recordedAt = null,
  } = record;
  return { classId, studentId, skillId, originId, level, date, title, notes, recordedAt };
}

/** A record can come into a locked term, but it cannot change there. */
function isChangeable(record: ProgressRecord, { values }: Piece, inClass: Class): boolean {
  return !lockReason(inClass, record.date) && !lockReason(inClass, values.date);
}

function renewed(record: ProgressRecord, piece: Piece, inClass: Class): Undoable {
  const names = (['level', 'date', 'title', 'notes'] as const).filter(
    (name) => name in piece.values && !isSameValue(piece.values[name], record[name]),
  );
  if (names.length === 0 || !isChangeable(record, piece, inClass)) return NO_CHANGE;
  const changed = (values: Piece['values']) =>
    Object.fromEntries(names.map((name) => [name, values[name] ?? null]));
  return {
    edits: [update('progressRecord', record.id, changed(piece.values))],
    undo: [update('progressRecord', record.id, changed(record))],
  };
}

/** Undo asks before it deletes values that its step did not set, so a restore names them too. */
function withFields(records: Records, edit: Edit): Edit[] {
  const copy = edit.restore && records.classStandard[edit.id];
  if (!copy) return [edit];
  const { classId, standardId, code, name, description, strand, scale } = copy;
  const fields = { classId, standardId, code, name, description, strand, scale };
  return [edit, update('classStandard', edit.id, fields)];
}

/** Undo leaves a standard that a locked term has evidence for, since the server keeps that one. */
function standardsAdded(records: Records, to: Class, standards: Standard[]): Undoable {
  const lockedWork = assignmentsIn(records, to.id).filter(({ dueDate }) => lockReason(to, dueDate));
  const lockedRecords = rowsOfClass(records, 'progressRecord', to.id).filter(({ date }) =>
    lockReason(to, date),
  );
  const fixed = new Set([
    ...lockedWork.flatMap(tagsOfWork).map(({ id }) => id),
    ...lockedRecords.map(({ skillId }) => skillId),
  ]);
  const steps = standards.map((standard) => {
    const edits = addToClass(records, to.id, [standard]);
    const ids = fixed.has(standard.standardId) ? [] : edits.map(({ id }) => id);
    return {
      edits: edits.flatMap((edit) => withFields(records, edit)),
      undo: ids.map((id) => remove('classStandard', id)),
    };
  });
  return together(steps);
}

// Moves a student to another section with her grades. If someone else has already moved her, it
// only brings the grades over.
import { addDaysTo, today } from '@/lib/dates';
import type { Feature } from '../billing/entitlements';
import { mayJoin } from '../classes/roster';
import { rosterClasses, withRosterEffects } from '../classes/sharedRoster';
import { standingIn } from '../gradebook/past';
import { isGraded, type Result, type Standing } from '../gradebook/standing';
import {
  enroll,
  setGrade,
  together,
  unenroll,
  update,
  type Edit,
  type Undoable,
} from '../records/edits';
import { valuesOf, type Assignment, type Enrollment, type Records } from '../records/records';
import { replay } from '../records/replay';
import { calendarOf, lockReason } from '../schedule/calendar';
import { movedLevels, type MovedLevel } from '../standards/movedLevels';
import { standardsBook } from '../standards/results';
import { standardLabel } from '../standards/tags';
import { isStarted, valuesFor } from './copiedGrade';
import { isHeldBack, mayBeNewer, wentTo, wouldChange } from './earlierScores';
import { identitiesFor, type SameWork } from './identities';
import { followingLinks } from './links';
import { kinship, matchClasses, matchWork, type ClassPair } from './matching';
import { carryEvidence, NO_EVIDENCE, type EvidenceMoved } from './movedEvidence';
import { piecesOf } from './pieces';
import { reordered, SAME_ORDER, type Reordered } from './reordered';
import { carryTerms, type Crossing, type TermGrade } from './terms';
import { termsLeft, type TermLeft } from './termsLeft';

/** The teacher's own matches: from an old assignment's id to the new one's, or to '' for none. */
export type Pairings = Record<string, string | undefined>;

export interface MovedScore {
  result: Result;
  /** The result in the new class that this score replaces. Undefined if the score is not copied. */
  target?: Result;
  /** If the score is not copied, the new class's own result that counts in its place. */
  earlier?: Result;
  choices: Assignment[];
}

export interface ClassMove {
  before: Standing;
  /** Missing when the new section has no class for this subject. */
  after?: Standing;
  /** What she has in the new class now, if she is in it already. */
  present?: Standing;
  /** The names of the finished terms that become carried terms. */
  terms: string[];
  /**
   * The names of the terms whose final stays behind, because the new class has no matching term.
   */
  staying: string[];
  /**
   * The finished terms that are not carried, because the new class has already graded her in them.
   */
  outdone: TermGrade[];
  scores: MovedScore[];
  /** The terms in which scores stay behind. */
  termsLeft: TermLeft[];
  evidence: EvidenceMoved;
  /** The standards in which her level will differ from the one that she has now. */
  levels: MovedLevel[];
  /** The evidence for those standards that will count in another order. */
  reordered: Reordered;
}

export interface Move extends Undoable {
  classes: ClassMove[];
}

/** She is moved even if the subscription lacks the features in `locked`, without what needs them. */
export function sectionMove(
  records: Records,
  studentId: string,
  chosen: ClassPair,
  pairings: Pairings = {},
  locked: Feature[] = [],
): Move {
  const enrollmentIn = (classId: string) => records.enrollment[enroll(classId, studentId).id];
  const isIn = ({ id }: { id: string }) => enrollmentIn(id)?.endedOn === null;
  const joined = rosterClasses(records, chosen.to).filter((each) =>
    mayJoin(records.student[studentId], each),
  );
  const left = rosterClasses(records, chosen.from).filter((each) => !joined.includes(each));
  const entered = joined.filter((each) => !isIn(each));
  const joins = withRosterEffects(
    records,
    entered.map(({ id }) => enroll(id, studentId)),
  );
  const enrolled = edited(records, joins);

  const pairs = matchClasses(records, [left, joined], chosen);
  const parts = left.flatMap((from) => {
    const own = standingIn(records, from.id, studentId);
    const to = pairs.find((pair) => pair.from === from)?.to;
    const theirs = to && standingIn(enrolled, to.id, studentId);
    if (!own) return [];
    const crossing = theirs && { own, theirs, hasArrived: isIn(to) };
    const part = crossing && carry(records, crossing, pairings);
    return { own, theirs, to, crossing, ...(part ?? NOTHING_CARRIED) };
  });
  // Put the links before `trail`. `combined` merges `trail` into the edit that ends her enrollment,
  // and after that edit the teacher may no longer have access to her plans.
  const changes = [
    ...parts,
    ...(locked.includes('specialEducation') ? [] : parts).map((it) => followingLinks(records, it)),
    ...parts.map(({ trail }) => trail),
  ];

  // Combine the edits, because the server lets a locked term's finals change only in the same edit
  // in which the student joins or leaves.
  const gradeEdits = combined([
    ...joins,
    ...changes.flatMap((change) => change.edits),
    ...left.filter(isIn).map(({ id }) => unenroll(id, studentId)),
  ]);
  const gradeUndo = combined([
    ...left.filter(isIn).map(({ id }) => enroll(id, studentId)),
    ...changes.flatMap((change) => change.undo),
    ...entered.map(({ id }) =>
      update('enrollment', enroll(id, studentId).id, datesBefore(enrollmentIn(id))),
    ),
  ]);

  const graded = edited(records, gradeEdits);
  const mayRecord = !locked.includes('progressMonitoring');
  const carried = parts.map(({ crossing, alsoSame }) =>
    crossing ? carryEvidence(graded, crossing, { alsoSame, mayRecord }) : undefined,
  );
  const ofEvidence = together(carried.map((each) => each ?? NO_CHANGE));
  const edits = [...gradeEdits, ...ofEvidence.edits];
  const undo = [...ofEvidence.undo, ...gradeUndo];

  const moved = edited(records, edits);
  const classes = parts.map((part, place): ClassMove => {
    const { own, to, crossing, alsoSame, terms, staying, outdone, scores } = part;
    const after = to && standingIn(moved, to.id, studentId);
    const present = crossing?.hasArrived ? crossing.theirs : undefined;
    return {
      before: own,
      after,
      present,
      evidence: carried[place]?.evidence ?? NO_EVIDENCE,
      ...(after ? changedLevels([records, present ?? own], [moved, after], alsoSame) : SAME_LEVELS),
      terms,
      staying,
      outdone,
      scores,
      termsLeft: termsLeft(moved, own, scores),
    };
  });
  return { edits, undo, classes };
}

type Version = [Records, Standing];

const SAME_LEVELS = { levels: [], reordered: SAME_ORDER };

function changedLevels([records, now]: Version, [moved, after]: Version, alsoSame: SameWork[]) {
  const levels = movedLevels(
    [standardsBook(records, now.class.id), now],
    [standardsBook(moved, after.class.id), after],
  );
  if (levels.length === 0) return SAME_LEVELS;
  const identities = identitiesFor(moved, now.student.id, alsoSame);
  const changed = piecesOf(records, now, identities).filter(({ standard }) =>
    levels.some((level) => level.standard === standardLabel(standard)),
  );
  return { levels, reordered: reordered(changed, piecesOf(moved, after, identities)) };
}

/**
 * The dates that take back her joining a class. An enrollment cannot be deleted, so a new one ends
 * on the day before the move. Otherwise that day would count in the class's attendance.
 */
function datesBefore(enrollment: Enrollment | undefined) {
  if (!enrollment) return { endedOn: addDaysTo(today(), -1) };
  return { endedOn: enrollment.endedOn, gaps: enrollment.gaps ?? [] };
}

const NO_CHANGE = { edits: [], undo: [] };
const NOTHING_CARRIED = {
  ...NO_CHANGE,
  trail: NO_CHANGE,
  terms: [],
  staying: [],
  outdone: [],
  scores: [],
  alsoSame: [],
};

function edited(records: Records, edits: Edit[]): Records {
  return replay(records, [{ at: new Date().toISOString(), edits }]);
}

/** Merges the edits of each record into one, at the position of that record's first edit. */
function combined(edits: Edit[]): Edit[] {
  const byId = new Map<string, Edit>();
  for (const edit of edits) {
    const first = byId.get(edit.id) ?? edit;
    byId.set(edit.id, { ...first, set: { ...first.set, ...edit.set } });
  }
  return [...byId.values()];
}

function carry(records: Records, crossing: Crossing, pairings: Pairings) {
  const { own, theirs } = crossing;
  const matches = matchWork(
    own.results.map(({ assignment }) => assignment),
    theirs.results.map(({ assignment }) => assignment),
  );
  const matchOf = (result: Result) =>
    theirs.results.find(({ assignment }) => assignment === matches.get(result.assignment.id));
  const { finals, whole, come, staying, outdone } = carryTerms(crossing, (result) => {
    const match = matchOf(result);
    return match !== undefined && mayTake(crossing, match, result);
  });

  const carriedIds = finals.flatMap(({ term, carried }) => (carried ? [term] : []));
  const terms = calendarOf(theirs.class).terms;
  const open = theirs.results.filter(({ work }) => !carriedIds.includes(terms[work.term]?.id));
  const counted = [...whole, ...come];
  const isThere = (result: Result) =>
    crossing.hasArrived && isGraded(matchOf(result)?.grade ?? NO_RESULT);
  const isOffered = (result: Result) => {
    const match = matchOf(result);
    return match !== undefined && open.includes(match) && mayBeNewer(crossing, result, match);
  };
  const due = own.results.filter((result) => {
    const isFilled =
      isStarted(result.grade) ||
      result.grade.feedback !== null ||
      wasCleared(crossing, result, matchOf(result));
    if (result.carriedFrom || counted.includes(result.work.term)) return false;
    return isThere(result) ? isOffered(result) : isFilled;
  });
  // A score that she has in the new class is replaced only if the teacher says so.
  const wanted = (result: Result) =>
    pairings[result.assignment.id] ?? (isThere(result) ? '' : matchOf(result)?.assignment.id);
  const placed = due.map((result): MovedScore => {
    const taken = due.filter((other) => other !== result).map(wanted);
    const free = open.filter(
      (each) => mayTake(crossing, each, result) && !taken.includes(each.assignment.id),
    );
    const target = free.find(({ assignment }) => assignment.id === wanted(result));
    return { result, target, choices: free.map(({ assignment }) => assignment) };
  });
  const scores = placed.map((score): MovedScore => {
    const match = matchOf(score.result);
    if (score.target || !match || !isGraded(match.grade) || !open.includes(match)) return score;
    return placed.some(({ target }) => target === match) ? score : { ...score, earlier: match };
  });

  const studentId = own.student.id;
  const copied = scores.flatMap(({ result, target }) => (target ? { result, target } : []));
  const { id, finals: stored = [] } = theirs.enrollment;
  const paired = copied.filter(({ result, target }) => target !== matchOf(result));
  const kinships = together(
    paired.map(({ result, target }) => kinship(records, result.assignment, target.assignment)),
  );
  return {
    scores,
    staying,
    outdone,
    alsoSame: own.results.flatMap((result) => {
      const match = matchOf(result);
      if (!match || !isGraded(match.grade)) return [];
      const isReplaced = copied.some((each) => each.result === result || each.target === match);
      return isReplaced ? [] : { from: result.assignment.id, to: match.assignment.id };
    }),
    trail: together([trailOf(crossing, scores), destinationOf(crossing)]),
    terms: whole.map((place) => own.course.terms[place]?.name ?? ''),
    edits: [
      update('enrollment', id, { finals }),
      ...copied.map(({ result, target }) =>
        setGrade(target.assignment.id, studentId, valuesFor(result, target)),
      ),
      ...kinships.edits,
    ],
    // Restore the scores before the finals, because a carried term accepts no scores.
    undo: [
      ...copied.map(({ target }) =>
        setGrade(target.assignment.id, studentId, valuesOf(target.grade)),
      ),
      update('enrollment', id, { finals: stored }),
      ...kinships.undo,
    ],
  };
}

/**
 * Records where she went, so that her report card has a term under one of the two classes. If she is
 * returning to a class, it forgets her earlier move out of it.
 */
function destinationOf({ own, theirs }: Crossing): Undoable {
  const noted = ({ id, movedTo = null }: Enrollment, classId: string | null): Undoable => {
    if (movedTo === classId) return NO_CHANGE;
    return {
      edits: [update('enrollment', id, { movedTo: classId })],
      undo: [update('enrollment', id, { movedTo })],
    };
  };
  return together([noted(own.enrollment, theirs.class.id), noted(theirs.enrollment, null)]);
}

/**
 * Records in the old enrollment's `movedScores` where each score was copied. If a score is
 * returning to a class, that class's earlier entry for it is removed. The entry stays for a changed
 * score that cannot return because it is held, which `isReleasedScoreWaiting` looks for.
 */
function trailOf({ own, theirs, hasArrived }: Crossing, scores: MovedScore[]) {
  const pairs = scores.flatMap(({ result, target, earlier }) => {
    const from = result.assignment.id;
    if (target) return { from, to: target.assignment.id, waits: false };
    if (hasArrived || !earlier || !wentTo(theirs, earlier, result)) return [];
    const waits = isHeldBack(result, earlier) && wouldChange(result, earlier);
    return { from, to: earlier.assignment.id, waits };
  });
  const gone = pairs.map(({ from, to }) => ({ from, to }));
  const renewed = new Set(pairs.flatMap(({ from, to, waits }) => (waits ? [from] : [from, to])));
  const noted = ({ id, movedScores = [] }: Enrollment, added: typeof gone): Undoable => {
    const kept = movedScores.filter(({ from }) => !renewed.has(from));
    return {
      edits: [update('enrollment', id, { movedScores: [...kept, ...added] })],
      undo: [update('enrollment', id, { movedScores })],
    };
  };
  return together([noted(own.enrollment, gone), noted(theirs.enrollment, [])]);
}

/**
 * Whether the student is returning to a class, and a score that she brought from it has since been
 * cleared. The blank is then the newer value, and is copied back.
 */
function wasCleared({ theirs, hasArrived }: Crossing, blank: Result, origin?: Result): boolean {
  if (hasArrived || !origin || !isGraded(origin.grade)) return false;
  return wentTo(theirs, origin, blank);
}

const NO_RESULT = { score: null, mark: null };

/** Whether `source` may be copied onto `target`. */
function mayTake(crossing: Crossing, target: Result, source: Result): boolean {
  const { theirs, hasArrived } = crossing;
  if (lockReason(theirs.class, target.assignment.dueDate)) return false;
  if (hasArrived && isStarted(target.grade) && !mayBeNewer(crossing, source, target)) return false;
  return !isHeldBack(source, target);
}

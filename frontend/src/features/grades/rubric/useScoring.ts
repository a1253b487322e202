// Saves what is given in the scoring panel, at once, and as steps of the grid's Undo.
import { useState } from 'react';
import { lockOn, LockedError } from '@/domain/billing/entitlements';
import { gradeOf } from '@/domain/gradebook/gradebook';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { closedReason } from '@/domain/grading/entry';
import { setGrade } from '@/domain/records/edits';
import type { GradeValues } from '@/domain/records/records';
import type { Rubric } from '@/domain/rubrics/marks';
import { markFor } from '@/domain/rubrics/rubric';
import { attemptOf, typedScore, type Scored } from '@/domain/rubrics/scoring';
import { isSameValue } from '@/lib/values';
import { selectLockedFeatures } from '@/sync/billingApi';
import { useAppState, useReadRecords, useSave } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { changeOf } from '../grid/accepted';
import type { OpenDialogs } from '../useOpenDialogs';

export interface ScoredCell {
  standing: Standing;
  result: Result;
  rubric: Rubric;
  history: OpenDialogs['gridHistoryRef'];
}

export type Scoring = ReturnType<typeof useScoring>;

export function useScoring({ standing, result, rubric, history }: ScoredCell) {
  const save = useSave();
  const readRecords = useReadRecords();
  const notify = useNotify();
  const lockedFeatures = useAppState(selectLockedFeatures);
  const { assignment, grade } = result;
  const studentId = standing.student.id;
  const unfinished = grade.retakes.find(({ score }) => score === null);
  const [retakeId, setRetakeId] = useState(unfinished?.id ?? null);
  /** A typed score that the panel has replaced, which she can put back. */
  const [replaced, setReplaced] = useState<number | null>(null);

  /** One event can save twice, as when a tap ends a comment and gives a rating. */
  function readLatest(): Scored {
    const latest = gradeOf(readRecords().grade, assignment.id, studentId);
    return { assignment, rubric, retakeId, grade: latest };
  }

  /** Gives false if it could not be saved. */
  function change(changesTo: (scored: Scored) => Partial<GradeValues>): boolean {
    const before = readLatest();
    const latest = before.grade;
    const changes = changesTo(before);
    const after = { ...before, grade: { ...latest, ...changes } };
    if (isSameValue(after.grade, latest)) return true;
    try {
      for (const step of changeOf({
        cell: { standing, result: { ...result, grade: latest } },
        changes,
      })) {
        save(...step.edits);
        history.current?.remember(step);
      }
    } catch (error) {
      notify({ message: `Not saved. ${errorMessage(error)}`, severity: 'error' });
      return false;
    }
    const typed = typedScore(before);
    if (typed !== null && attemptOf(after).score !== typed) setReplaced(typed);
    return true;
  }

  /** Gives the place of the criterion whose points it took back, or -1. */
  function undo(): number {
    const before = attemptOf(readLatest()).rubricMarks;
    history.current?.undo();
    const after = attemptOf(readLatest()).rubricMarks;
    return rubric.criteria.findIndex(
      (each) => !isSameValue(markFor(each, before)?.points, markFor(each, after)?.points),
    );
  }

  function showAttempt(id: string | null) {
    setRetakeId(id);
    setReplaced(null);
  }

  const lock = lockOn(setGrade(assignment.id, studentId, { score: 0 }), lockedFeatures);
  const scored: Scored = { assignment, grade, rubric, retakeId };
  return {
    scored,
    change,
    undo,
    showAttempt,
    replaced: replaced === attemptOf(scored).score ? null : replaced,
    /** Why nothing can be given, or null. */
    closed: closedReason(standing.class, result) ?? (lock ? new LockedError(lock).message : null),
  };
}

// Saves what is given in the scoring panel, at once, and as steps of the grid's Undo.
import { useState } from 'react';
import { lockOn, LockedError } from '@/domain/billing/entitlements';
import { gradeOf } from '@/domain/gradebook/gradebook';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { closedReason } from '@/domain/grading/entry';
import { retakeObstacle } from '@/domain/grading/retakeEntry';
import { setGrade } from '@/domain/records/edits';
import type { GradeValues } from '@/domain/records/records';
import { retakeToScore, unfinishedRetake } from '@/domain/rubrics/attempts';
import type { Rubric } from '@/domain/rubrics/marks';
import { markFor } from '@/domain/rubrics/rubric';
import { attemptOf, type RubricAttempt, type Scored } from '@/domain/rubrics/scoring';
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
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

/** `isOnRetakes` starts on the student's retake, and not on the first attempt. */
export function useScoring(
  { standing, result, rubric, history }: ScoredCell,
  isOnRetakes: boolean,
) {
  const save = useSave();
  const readRecords = useReadRecords();
  const notify = useNotify();
  const lockedFeatures = useAppState(selectLockedFeatures);
  const { assignment, grade } = result;
  const studentId = standing.student.id;
  const lock = lockOn(setGrade(assignment.id, studentId, { score: 0 }), lockedFeatures);
  const locked =
    closedReason(standing.class, result) ?? (lock ? new LockedError(lock).message : null);
  const [retakeId, setRetakeId] = useState(() => {
    if (isOnRetakes && !locked) return retakeToScore(grade, today(), newId());
    return unfinishedRetake(grade)?.id ?? null;
  });
  /** The attempt as it was before her first change to it, which she can put back. */
  const [earlier, setEarlier] = useState<RubricAttempt | null>(null);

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
    setEarlier((kept) => kept ?? attemptOf(before));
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
    setEarlier(null);
  }

  const scored: Scored = { assignment, grade, rubric, retakeId };
  const isNewRetake = retakeId !== null && grade.retakes.every(({ id }) => id !== retakeId);
  const isReplaced = earlier?.score != null && earlier.score !== attemptOf(scored).score;
  return {
    scored,
    change,
    undo,
    showAttempt,
    isNewRetake,
    replaced: isReplaced ? earlier : null,
    /** Why nothing can be given, or null. */
    closed: locked ?? (isNewRetake ? retakeObstacle(grade) : null),
  };
}

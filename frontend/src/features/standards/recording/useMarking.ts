// Saves the marks that a teacher records, and keeps them in order for Undo.
import { useRef, useState } from 'react';
import type { Undoable } from '@/domain/records/edits';
import {
  clearMark,
  isSameOccasion,
  moveMarks,
  setMark,
  type Occasion,
} from '@/domain/standards/marking';
import { levelOn, replacedWords } from '@/domain/standards/occasions';
import { useReadRecords, useSave } from '@/sync/hooks';
import { useTakeBack } from '@/sync/undoHooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { useNotify } from '@/ui/feedback/useNotify';

export interface Step extends Undoable {
  /** What was on the screen before the step. */
  occasion: Occasion;
  studentId?: string;
  /** The level that it gave that student, or null if it cleared the mark. */
  level?: number | null;
}

export type Marking = ReturnType<typeof useMarking>;

export function useMarking() {
  // The records and the steps are read at each key, since the next may come before the screen is drawn again.
  const readRecords = useReadRecords();
  const steps = useRef<Step[]>([]);
  const [last, setLast] = useState<Step>();
  const save = useSave();
  const takeBack = useTakeBack();
  const notify = useNotify();
  const [isPrivate] = useNamesHidden();

  function keep(next: Step[]) {
    steps.current = next;
    setLast(next.at(-1));
  }

  function take(step: Step) {
    if (step.edits.length === 0) return;
    save(...step.edits);
    keep([...steps.current, step]);
  }

  function nameOf(studentId: string): string {
    return (isPrivate ? undefined : readRecords().student[studentId]?.name) ?? 'A student';
  }

  function give(occasion: Occasion, studentId: string, level: number | null) {
    const records = readRecords();
    const change =
      level === null
        ? clearMark(records, occasion, studentId)
        : setMark(records, occasion, studentId, { level });
    const given = steps.current.findLast(
      (each) => each.studentId === studentId && isSameOccasion(each.occasion, occasion),
    )?.level;
    const was = levelOn(records, occasion, studentId);
    const step = { ...change, occasion, studentId, level };
    take(step);
    const message = replacedWords(nameOf(studentId), { was, now: level, given });
    const action = { label: 'Undo', onClick: () => undo(step) };
    if (message) notify({ message, severity: 'info', action });
  }

  /** A mark that has been changed since the step is kept, and she is told so. */
  function undo(step: Step, onDone?: (step: Step) => void) {
    if (!steps.current.includes(step)) return;
    function finish() {
      keep(steps.current.filter((each) => each !== step));
      onDone?.(step);
    }
    const { occasion, studentId, level } = step;
    const now = studentId ? levelOn(readRecords(), occasion, studentId) : undefined;
    if (!studentId || now === level) {
      takeBack(step, finish);
      return;
    }
    const change = now === null ? 'removed' : `changed to ${now}`;
    const message = `Not undone. ${nameOf(studentId)}’s mark has since been ${change}.`;
    notify({ message, severity: 'warning' });
    finish();
  }

  return {
    last,
    mark: give,
    clear(occasion: Occasion, studentId: string) {
      give(occasion, studentId, null);
    },
    move(from: Occasion, to: Occasion) {
      take({ ...moveMarks(readRecords(), from, to), occasion: from });
    },
    undo(onDone: (step: Step) => void) {
      const step = steps.current.at(-1);
      if (step) undo(step, onDone);
    },
  };
}

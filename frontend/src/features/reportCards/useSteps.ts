// Runs a tab's requests one at a time, each after its question, and keeps what came of the last.
import { useRef, useState } from 'react';
import { useConfirm, type Question } from '@/ui/feedback/useConfirm';
import { errorMessage } from '@/ui/forms/errorMessage';

export interface Outcome {
  severity: 'success' | 'info' | 'warning' | 'error';
  /** The first is the headline. */
  lines: string[];
}

interface Step {
  question: Question;
  run: () => Promise<Outcome>;
}

export type Steps = ReturnType<typeof useSteps>;

export function useSteps() {
  const confirm = useConfirm();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isRunning, setRunning] = useState(false);
  // A second tap can come before the buttons are drawn as disabled.
  const isTaken = useRef(false);

  async function take({ question, run }: Step) {
    if (isTaken.current) return;
    isTaken.current = true;
    try {
      if (!(await confirm(question))) return;
      setOutcome(null);
      setRunning(true);
      setOutcome(await run());
    } catch (error) {
      setOutcome({ severity: 'error', lines: [errorMessage(error)] });
    } finally {
      isTaken.current = false;
      setRunning(false);
    }
  }
  return { take: (step: Step) => void take(step), isRunning, outcome, setOutcome };
}

/** Leaves out the lines that do not apply. */
export function linesOf(...lines: (string | false)[]): string[] {
  return lines.filter((line) => line !== false);
}

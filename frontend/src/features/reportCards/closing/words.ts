// What the office is asked before it reminds or locks, and what it is told afterwards.
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import type { Question } from '@/ui/feedback/useConfirm';
import type { ClosingClass, ReportTerm } from '../api';
import { linesOf, type Outcome } from '../useSteps';

export const classCount = (count: number) => plural(count, 'class', 'classes');

export const canRemind = (it: ClosingClass) => it.state === 'open' && !it.archived;
export const canLock = (it: ClosingClass) => it.state !== 'closed' && !it.isEmpty;
export const canReopen = (it: ClosingClass) => it.state !== 'open';

export function teachersText({ teachers }: ClosingClass): string {
  return teachers.join(', ') || 'No teacher';
}

/** With its teachers, since many have a 'Period 1'. */
export function classLabel(it: ClosingClass): string {
  return `${it.name} (${teachersText(it)})`;
}

/** A list of classes for a question, unless there are none. */
function listed(heading: string, classes: ClosingClass[]) {
  return classes.length > 0 ? [{ heading, lines: classes.map(classLabel) }] : [];
}

export function remindQuestion({ term }: ReportTerm, classes: ClosingClass[]): Question {
  return {
    title: 'Remind the teachers?',
    message: `They are told that their ${term.name} grades are due.`,
    lists: listed('Not complete', classes.filter(canRemind)),
    confirmLabel: 'Remind',
  };
}

export function remindOutcome(answer: Schemas['TeachersReminded']): Outcome {
  const { teachers, byMail, withoutTeacher } = answer;
  const how = byMail ? 'in the app and by email' : 'in the app only. No email was sent';
  const isAnyReached = teachers.length > 0;
  return {
    severity: isAnyReached && withoutTeacher.length === 0 ? 'success' : 'warning',
    lines: linesOf(
      isAnyReached
        ? `Reminded ${plural(teachers.length, 'teacher')} ${how}.`
        : 'Nobody was reminded.',
      isAnyReached && teachers.join(', '),
      withoutTeacher.length > 0 && `No active teacher to remind: ${withoutTeacher.join(', ')}`,
    ),
  };
}

export function lockQuestion(
  { term }: ReportTerm,
  classes: ClosingClass[],
  today: string,
): Question {
  const locking = classes.filter(canLock);
  const [only] = locking.length === 1 ? locking : [];
  return {
    title: `Lock ${term.name} in ${only ? only.name : classCount(locking.length)}?`,
    message: linesOf(
      today <= term.end && `${term.name} has not ended. Its last day is ${formatDay(term.end)}.`,
      'Teachers cannot change its scores, grades or comments until you reopen their class.',
    ).join('\n\n'),
    lists: [
      ...listed(
        'Not marked complete, and locked anyway',
        locking.filter(({ state }) => state === 'open'),
      ),
      ...listed(
        'Nothing entered, so not locked and on no card',
        classes.filter(({ state, isEmpty }) => isEmpty && state !== 'closed'),
      ),
    ],
    confirmLabel: 'Lock',
  };
}

export function lockOutcome({ term }: ReportTerm, locked: number): Outcome {
  return locked > 0
    ? { severity: 'success', lines: [`Locked ${term.name} in ${classCount(locked)}.`] }
    : { severity: 'info', lines: ['No class was left to lock.'] };
}

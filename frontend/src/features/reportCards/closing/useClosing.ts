// Reminds classes of a term, or locks it in them, after a question.
import { useToday } from '@/sync/hooks';
import { cardsApi, type ClosingClass, type ReportTerm } from '../api';
import type { Steps } from '../useSteps';
import { lockOutcome, lockQuestion, remindOutcome, remindQuestion } from './words';

export function useClosing(term: ReportTerm, steps: Steps) {
  const today = useToday();
  const [remindTeachers] = cardsApi.useRemindTeachersMutation();
  const [lockTerm] = cardsApi.useLockTermMutation();
  // A request names its classes, so that it reaches none that the question did not.
  const request = (classes: ClosingClass[]) => ({
    id: term.id,
    classIds: classes.map(({ id }) => id),
  });

  function remind(classes: ClosingClass[]) {
    steps.take({
      question: remindQuestion(term, classes),
      run: async () => remindOutcome(await remindTeachers(request(classes)).unwrap()),
    });
  }

  function lock(classes: ClosingClass[]) {
    steps.take({
      question: lockQuestion(term, classes, today),
      run: async () => lockOutcome(term, (await lockTerm(request(classes)).unwrap()).classes),
    });
  }
  return { remind, lock };
}

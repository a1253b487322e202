// Sends the office's marks. It asks before it replaces one that the user has not seen.
import type { Schemas } from '@/domain/records/records';
import { isObject } from '@/lib/values';
import { useConfirm, type Question } from '@/ui/feedback/useConfirm';
import { errorMessage } from '@/ui/forms/errorMessage';
import { officeApi } from './officeApi';

export function isConflict(error: unknown): boolean {
  return isObject(error) && error.status === 409;
}

/** The server names only the first mark that is in the way. */
export function overwriteQuestion(error: unknown, verb: 'Replace' | 'Remove'): Question {
  const question = `${verb} it and its note, along with any other of the office’s marks on the chosen days?`;
  const advice =
    verb === 'Replace' && 'To add to a mark instead, change it from the student’s row.';
  return {
    title: `${verb} the office’s mark?`,
    message: [errorMessage(error), question, advice].filter(Boolean).join('\n\n'),
    confirmLabel: verb,
    destructive: true,
  };
}

/** The function gives the number of days that were marked, or null if she kept what was there. */
export function useOfficeMarking() {
  const [save] = officeApi.useSaveOfficeMarksMutation();
  const confirm = useConfirm();

  return async (marking: Schemas['OfficeMarking']): Promise<number | null> => {
    try {
      return (await save(marking).unwrap()).days;
    } catch (error) {
      if (!isConflict(error)) throw error;
      const agrees = await confirm(overwriteQuestion(error, marking.mark ? 'Replace' : 'Remove'));
      return agrees ? (await save({ ...marking, replace: true }).unwrap()).days : null;
    }
  };
}

// Asks for one student's card as the records would give it now. It is a query for `Loaded`.
import { cardsApi, type ReportTerm } from '../api';

/** The server's answer to the office while one of her classes is not locked. */
const NOT_LOCKED = 409;

export function usePreview(term: ReportTerm, student: string) {
  const query = cardsApi.useCardPreviewQuery({ id: term.id, student });
  const error = query.isFetching ? undefined : query.error;
  return {
    data: error ? undefined : query.currentData,
    error,
    refetch: query.refetch,
    waitsForLock: error !== undefined && 'status' in error && error.status === NOT_LOCKED,
  };
}

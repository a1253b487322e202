// The demo's memory of who changed each record.
import type { Edit } from '@/domain/records/edits';
import type { Records, Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { HISTORY_PAGE_SIZE } from '@/sync/history';

const changes: { at: string; edits: Edit[] }[] = [];

/** The sample school before the visitor changed anything. */
export const firstDay: { records?: Records } = {};

export function remember(at: string, edits: Edit[]): void {
  changes.push({ at, edits });
}

export function historyPage(recordId: string, page: number): Schemas['HistoryEntry'][] {
  const start = page * HISTORY_PAGE_SIZE;
  return historyOf(recordId).slice(start, start + HISTORY_PAGE_SIZE);
}

/** Newest first. */
function historyOf(recordId: string): Schemas['HistoryEntry'][] {
  return changes
    .flatMap(({ at, edits }) =>
      edits.filter(({ id }) => id === recordId).map(({ set = {} }) => ({ at, after: set })),
    )
    .map((change, place): Schemas['HistoryEntry'] => ({
      ...change,
      version: place + 1,
      action: place === 0 ? 'create' : 'update',
      before: {},
      userName: PERSONA_NAMES.teacher,
    }))
    .reverse();
}

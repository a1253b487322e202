// A teacher's library of rubrics, and putting a rubric into it.
import { compareText } from '@/lib/text';
import { create, remove, update, type Undoable } from '../records/edits';
import { live } from '../records/live';
import type { Records, Row } from '../records/records';
import type { Criterion, Rubric } from './marks';
import { copyOf } from './rubric';

export type SavedRubric = Row<'rubric'>;

export function libraryOf(records: Records): SavedRubric[] {
  return live(records, 'rubric').toSorted((a, b) => compareText(a.title, b.title));
}

const isSameTitle = (one: { title: string }, other: { title: string }) =>
  compareText(one.title.trim(), other.title.trim()) === 0;

export function namesakeOf(library: readonly SavedRubric[], rubric: { title: string }) {
  return library.find((each) => isSameTitle(each, rubric));
}

export function addToLibrary(rubric: Rubric): Undoable {
  const edit = create('rubric', copyOf(rubric));
  return { edits: [edit], undo: [remove('rubric', edit.id)] };
}

export function replaceInLibrary(saved: SavedRubric, rubric: Rubric): Undoable {
  return {
    edits: [update('rubric', saved.id, copyOf(rubric))],
    undo: [update('rubric', saved.id, copyOf(saved))],
  };
}

/**
 * A file has no ids and no standards. So when it replaces a rubric, each criterion takes them from
 * the old one of the same title.
 */
export function withKnownCriteria(imported: Rubric, saved: Rubric): Rubric {
  const unmatched = new Set(saved.criteria);
  function known(criterion: Criterion): Criterion {
    const old = [...unmatched].find((each) => isSameTitle(each, criterion));
    if (!old) return criterion;
    unmatched.delete(old);
    return { ...criterion, id: old.id, standards: old.standards ?? [] };
  }
  return { ...imported, criteria: imported.criteria.map(known) };
}

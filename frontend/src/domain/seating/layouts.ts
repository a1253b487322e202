// Desks that can be used again: those that a teacher has saved, and those of her other classes.
import { compareText } from '@/lib/text';
import { selectClasses } from '../classes/roster';
import { create, remove, update, type Undoable } from '../records/edits';
import { live } from '../records/live';
import type { Records } from '../records/records';
import { chartOf, type Desk } from './chart';

export interface Layout {
  id: string;
  name: string;
  desks: Desk[];
}

export function savedLayouts(records: Records): Layout[] {
  return live(records, 'roomLayout').toSorted((a, b) => compareText(a.name, b.name));
}

export function layoutsOfOtherClasses(records: Records, classId: string): Layout[] {
  return selectClasses(records)
    .map(({ id, name }) => ({ id, name, desks: chartOf(records, id)?.desks ?? [] }))
    .filter(({ id, desks }) => id !== classId && desks.length > 0);
}

/** It replaces the desks of a saved layout that has this name. */
export function saveLayout(records: Records, name: string, desks: Desk[]): Undoable {
  const same = savedLayouts(records).find((layout) => compareText(layout.name, name) === 0);
  if (same) {
    return {
      edits: [update('roomLayout', same.id, { desks })],
      undo: [update('roomLayout', same.id, { desks: same.desks })],
    };
  }
  const made = create('roomLayout', { name, desks });
  return { edits: [made], undo: [remove('roomLayout', made.id)] };
}

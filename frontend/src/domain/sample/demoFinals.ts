// The demo's comments on its finished term, which its teacher wrote from her saved ones.
import { create, type Edit } from '../records/edits';
import type { Schemas } from '../records/records';
import { FINISHED_TERM } from './demoCalendar';
import { demoId } from './invent';

/** Each is for the students with at least this ability. */
const COMMENTS: [ability: number, text: string][] = [
  [0.9, '{name} does careful work and is ready for a challenge.'],
  [0.78, '{name} works steadily and asks good questions.'],
  [0, '{name} would gain from a little practice each day.'],
];

export function demoFinals(name: string, ability: number): Schemas['Finals'] {
  const text = COMMENTS.find(([least]) => ability >= least)?.[1] ?? '';
  const comment = text.replace('{name}', name.split(' ')[0] ?? '');
  return [{ term: FINISHED_TERM, percent: null, comment }];
}

export function demoCardComments(): Edit[] {
  return COMMENTS.map(([, text]) => create('comment', { text }, demoId(text)));
}

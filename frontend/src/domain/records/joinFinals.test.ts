import { expect, test } from 'vitest';
import { toQueued } from '@/sync/queued';
import type { Final } from '../gradebook/course';
import { setFinal } from '../gradebook/finals';
import { describeEdit } from './describeEdit';
import { enroll, update, type Edit } from './edits';
import { inDispute } from './finalsAtStake';
import { emptyRecords } from './kinds';
import { valuesSeen } from './newerValues';
import { overtaken, overtakenUndo, undoOf } from './overtaken';
import type { Records } from './records';
import { replay } from './replay';

const joining = enroll('art', 'ana');
const { id } = joining;
const after = (records: Records, ...edits: Edit[]) => replay(records, [{ at: '', edits }]);
const blank = after(emptyRecords(), joining);
const holding = (...finals: Final[]) => after(blank, update('enrollment', id, { finals }));
const comment = (records: Records, text: string) =>
  setFinal(records.enrollment[id]!, null, { comment: text });
const finalsOf = (records: Records) => records.enrollment[id]?.finals;

const fall = { term: 'fall', percent: 90 };
const mine = comment(blank, 'Mine');
const both = [fall, { term: null, conduct: 'S', comment: 'Mine' }];
const pulled = holding(fall, { term: null, conduct: 'S' });

test('an enrollment that was made offline is seen with a list of finals', () => {
  expect(valuesSeen(blank, mine)).toEqual({ finals: [] });
});

test('a waiting edit does not hide a co-teacher’s finals', () => {
  expect(finalsOf(after(pulled, mine))).toEqual(both);
});

test('an edit that is tried again changes only its own part', () => {
  expect(overtaken(pulled, { ...mine, baseVersion: 0 })).toBeNull();
  expect(overtaken(holding({ comment: 'Theirs' }), { ...mine, baseVersion: 0 })).not.toBeNull();
  expect(toQueued(pulled, [mine])[0]).toMatchObject({
    set: { finals: both },
    seen: { finals: finalsOf(pulled) },
  });
});

test('Undo leaves what was saved elsewhere since, and asks only about its own part', () => {
  const step = { edits: [mine], undo: [update('enrollment', id, { finals: [] })] };
  expect(overtakenUndo(holding(...both), step)).toEqual([]);
  expect(finalsOf(after(holding(...both), ...undoOf(step)))).toMatchObject([
    fall,
    { conduct: 'S', comment: null },
  ]);
  expect(overtakenUndo(holding({ comment: 'Reworded' }), step)).toHaveLength(1);
});

test('two edits that met are described, and swapped, by the part in dispute', () => {
  const stored = update('enrollment', id, { finals: [fall, { term: null, comment: 'Theirs' }] });
  const [hers, theirs] = inDispute(mine, stored);
  expect(describeEdit(blank, hers)).toMatch(/\nWhole course comment: Mine$/);
  expect(describeEdit(blank, theirs)).not.toContain('90');
  const later = holding({ ...fall, percent: 95 }, { term: null, comment: 'Mine' });
  expect(finalsOf(after(later, theirs))).toMatchObject([{ percent: 95 }, { comment: 'Theirs' }]);
});

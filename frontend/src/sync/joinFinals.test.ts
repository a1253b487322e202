import { expect, test } from 'vitest';
import type { Final } from '@/domain/gradebook/course';
import { setFinal } from '@/domain/gradebook/finals';
import { describeEdit } from '@/domain/records/describeEdit';
import { enroll, update, type Edit } from '@/domain/records/edits';
import { inDispute } from '@/domain/records/finalsAtStake';
import { emptyRecords } from '@/domain/records/kinds';
import { valuesSeen } from '@/domain/records/newerValues';
import { overtaken, overtakenUndo, undoOf } from '@/domain/records/overtaken';
import type { Enrollment, Records } from '@/domain/records/records';
import { replay } from '@/domain/records/replay';
import { newId } from '@/lib/ids';
import { toQueued } from './queued';

const joining = enroll(newId(), newId());
const { id } = joining;
const after = (records: Records, ...edits: Edit[]) => replay(records, [{ at: '', edits }]);
const blank = after(emptyRecords(), joining);
const holding = (...finals: Final[]) => after(blank, update('enrollment', id, { finals }));
const finalsOf = (records: Records) => records.enrollment[id]?.finals;

const fall = { term: 'fall', percent: 90 };
const mine = setFinal({ id } as Enrollment, null, { comment: 'Mine' });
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

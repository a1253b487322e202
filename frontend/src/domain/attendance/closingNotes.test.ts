// A snow day's preview says what becomes of the day's attendance.
import { expect, test } from 'vitest';
import { create } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { replay } from '../records/replay';
import { callSnowDay, reopen } from '../schedule/closures';

const DAY = '2026-09-15';
const at = `${DAY}T12:00:00.000Z`;

test('only a class that took attendance is named, on closing and on reopening', () => {
  const calendar = {
    terms: [{ id: 'fall', name: 'Fall', start: '2026-09-01', end: '2026-12-20' }],
    daysOff: [],
  };
  const art = create('class', { name: 'Art', calendar });
  const band = create('class', { name: 'Band', calendar });
  const taken = create('rollCall', { classId: art.id, date: DAY, meeting: 0 });
  const records = replay(emptyRecords(), [{ at, edits: [art, band, taken] }]);

  const closures = [{ date: DAY, effect: 'skip' as const }];
  const snow = callSnowDay(records, { name: 'Snow', closures, dueDates: 'all' }, DAY);
  expect(snow.notes).toEqual(['Attendance in Art on Sep 15 is kept, but will stop counting.']);

  const closed = replay(records, [{ at, edits: snow.edits }]);
  expect(reopen(closed, DAY, 'all', DAY).notes).toEqual([
    'Attendance in Art on Sep 15 will count again.',
  ]);
});

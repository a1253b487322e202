import { isWeekend } from 'date-fns';
import { afterEach, expect, test, vi } from 'vitest';
import { parseDay, today } from '@/lib/dates';
import { ALL_KINDS, emptyRecords, KINDS } from '../records/kinds';
import { live } from '../records/live';
import { replay } from '../records/replay';
import { demoSchool } from './demoSchool';

afterEach(() => vi.useRealTimers());

test('has every kind of record, each under an id of its own, and is the same each time', () => {
  const edits = demoSchool('teacher');
  // A grade's id follows from its cell, and a later edit may add a retake or a rubric to it.
  const ids = edits.filter((edit) => edit.creates && edit.kind !== 'grade').map((edit) => edit.id);
  const kinds = ALL_KINDS.filter((kind) => !KINDS[kind].isLeftOutOfDemo);
  const advice = 'Give the demo a record of the new kind, or mark it isLeftOutOfDemo in kinds.ts';
  expect(new Set(edits.map((edit) => edit.kind)), advice).toEqual(new Set(kinds));
  expect(new Set(ids).size).toBe(ids.length);
  expect(demoSchool('teacher')).toEqual(edits);
});

test.each(['2026-03-04', '2026-03-07', '2026-03-08'])(
  'on %s there are lessons, and no work is due on a weekend',
  (day) => {
    vi.setSystemTime(parseDay(day));
    const records = replay(emptyRecords(), [
      { at: new Date().toISOString(), edits: demoSchool('teacher') },
    ]);
    expect(live(records, 'lesson').filter(({ date }) => date === today())).toHaveLength(3);
    expect(
      live(records, 'assignment').filter(({ dueDate }) => isWeekend(parseDay(dueDate))),
    ).toEqual([]);
  },
);

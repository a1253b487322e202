// The register's cells and totals, through a closed day and a change of section.
import { afterEach, expect, test, vi } from 'vitest';
import { withRosterEffects } from '../classes/sharedRoster';
import { sectionMove } from '../move/sectionMove';
import { describeEdit } from '../records/describeEdit';
import { create, enroll, remove, setForStudent, update, type Edit } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import type { Class, Records } from '../records/records';
import { replay } from '../records/replay';
import { meetingsOn } from './classMeetings';
import { registerOf } from './register';
import { isOnRoll, rollsOf } from './rolls';
import { DEFAULT_SETTINGS } from './settings';
import { standingRoll } from './standingRoll';

const FIRST = create('class', { name: 'First' });
const SECOND = create('class', { name: 'Second' });
const ANA = create('student', { name: 'Ana' });
/** September 2026 begins on a Tuesday. */
const day = (number: number) => `2026-09-0${number}`;
const taken = ({ id }: Edit, number: number, wholeDay = false) =>
  create('rollCall', { classId: id, date: day(number), meeting: 0, wholeDay });
const mark = (number: number, state: 'absent' | null) =>
  setForStudent('attendanceMark', {
    classId: FIRST.id,
    studentId: ANA.id,
    date: day(number),
    meeting: 0,
    state,
  });

afterEach(() => vi.useRealTimers());

function saved(records: Records, edits: Edit[]): Records {
  const at = new Date().toISOString();
  return replay(records, [{ at, edits: withRosterEffects(records, edits) }]);
}

function classIn(records: Records, { id }: Edit): Class {
  const found = records.class[id];
  if (!found) throw new Error('No such class');
  return found;
}

/** Both classes take attendance on the first four days, and Ana is absent on the first. */
function school(...more: Edit[]): Records {
  const rolls = [1, 2, 3, 4].flatMap((number) => [taken(FIRST, number), taken(SECOND, number)]);
  const roster = [FIRST, SECOND, ANA, enroll(FIRST.id, ANA.id)];
  return saved(emptyRecords(), [...roster, ...rolls, mark(1, 'absent'), ...more]);
}

/** Her first four cells, and her recorded days. */
function rowIn(records: Records, inClass: Edit) {
  vi.setSystemTime(`${day(4)}T15:00:00`);
  const [row] = registerOf(records, classIn(records, inClass), '2026-09', DEFAULT_SETTINGS).rows;
  const texts = row?.cells.slice(0, 4).map(({ text }) => text);
  return row && `${texts?.join('') ?? ''} ${row.month.recorded}`;
}

function moveOn(number: number, records: Records, from: Edit, to: Edit) {
  vi.setSystemTime(`${day(number)}T15:00:00`);
  const pair = { from: classIn(records, from), to: classIn(records, to) };
  const { edits, undo } = sectionMove(records, ANA.id, pair);
  const moved = saved(records, edits);
  return { moved, undone: saved(moved, undo) };
}

test('a closed day counts for nobody', () => {
  const closing = update('class', FIRST.id, { closures: [{ date: day(1), effect: 'skip' }] });
  expect(rowIn(school(), FIRST)).toBe('APPP 4');
  expect(rowIn(school(closing), FIRST)).toBe('×PPP 3');
});

test('a move, the move back, and the Undo of each leave both classes’ days right', () => {
  const away = moveOn(1, school(), FIRST, SECOND);
  const back = moveOn(4, away.moved, SECOND, FIRST);
  const rows = (records: Records) => [rowIn(records, FIRST), rowIn(records, SECOND)];
  expect(rows(away.moved)).toEqual(['A––– 1', 'PPPP 4']);
  expect(rows(away.undone)).toEqual(['APPP 4', undefined]);
  expect(rows(back.moved)).toEqual(['A––P 2', 'PPPP 4']);
  expect(rows(back.undone)).toEqual(rows(away.moved));
});

test('daily attendance is asked for once, also among classes that share a roster', () => {
  const meetings = ['08:00', '13:00'].map((start) => ({ day: 0, start, end: '14:00' }));
  const records = school(
    update('class', FIRST.id, { rosterId: 'shared', timetable: { meetings } }),
    update('class', SECOND.id, { rosterId: 'shared' }),
    taken(SECOND, 7, true),
    taken(SECOND, 8),
  );
  const first = classIn(records, FIRST);
  expect(meetingsOn(records, first, day(7), { daily: false })).toHaveLength(2);
  expect(meetingsOn(records, first, day(7), { daily: true })).toHaveLength(1);
  expect(standingRoll(records, first, day(7), 0)?.classId).toBe(SECOND.id);
  expect(standingRoll(records, first, day(8), 0)).toBeUndefined();
});

test('a refused mark or clearing is described by its student, class and day', () => {
  const roll = taken(FIRST, 7);
  expect(describeEdit(school(), mark(1, null))).toBe(
    'Attendance mark\nStudent: Ana\nClass: First\nDate: Sep 1, 2026\nMark: present',
  );
  expect(describeEdit(school(roll), remove('rollCall', roll.id))).toBe(
    'Roll call\nClass: First\nDelete\nDate: Sep 7, 2026',
  );
});

test('on the day of a move, a roll call has her only if she was in the class then, or has a mark', () => {
  const at = (time: string) => `${day(4)}T${time}:00Z`;
  const moments = [
    { date: day(4), at: at('09:00'), joined: true },
    { date: day(4), at: at('11:00'), joined: false },
  ];
  const records = school(update('enrollment', enroll(FIRST.id, ANA.id).id, { moments }));
  const [enrollment] = Object.values(records.enrollment);
  const isOn = (from: Records, time?: string) =>
    isOnRoll(rollsOf(from, FIRST.id), enrollment, {
      date: day(4),
      meeting: 0,
      createdAt: time && at(time),
    });
  expect(['08:00', '10:00', '12:00', undefined].map((time) => isOn(records, time))).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(isOn(saved(records, [mark(4, null)]), '08:00')).toBe(true);
});

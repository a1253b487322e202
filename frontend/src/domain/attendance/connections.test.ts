// What absences mean for a student's work, for Needs Attention and on paper.
import { describe, expect, test, vi } from 'vitest';
import { withAttendance } from '../attention/attendance';
import { attentionLists, discreetlyFlagged, snoozing } from '../attention/list';
import { standingIn } from '../gradebook/past';
import type { Standing } from '../gradebook/standing';
import { create, enroll, setForStudent, setGrade, update, type Edit } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import type { Records, Schemas } from '../records/records';
import { replay } from '../records/replay';
import { daysInWords } from '../reportCards/cardWords';
import { ownCards } from '../reportCards/ownCards';
import { DEFAULT_CARD_SETTINGS } from '../reportCards/settings';
import type { Term } from '../schedule/calendar';
import { absenceOn, absencesInClass, selectForAttendance } from './absences';
import { comingOfficeMarks, daysByClass } from './acrossClasses';
import { givingMakeUps, makeUpsFor, standingAfter } from './makeUp';
import { missedClasses } from './missedWork';
import { classTables, schoolTables } from './printedTotals';
import { DEFAULT_SETTINGS as SETTINGS } from './settings';

/** A Friday. */
const TODAY = '2026-10-30';
vi.useFakeTimers({ now: new Date(`${TODAY}T12:00`), toFake: ['Date'] });

const id = (last: number) => `00000000-0000-4000-8000-${String(last).padStart(12, '0')}`;
const [ART, MATH, ANA, ESSAY, QUIZ] = [id(1), id(2), id(3), id(4), id(5)];
const IN_ART = enroll(ART, ANA).id;
const FALL = { id: 'fall', name: 'Fall', start: '2026-08-24', end: '2026-10-16' };
const WINTER = { id: 'winter', name: 'Winter', start: '2026-10-19', end: '2027-01-22' };
const oct = (day: number) => `2026-10-${String(day).padStart(2, '0')}`;
const apply = (records: Records, edits: Edit[]) =>
  replay(records, [{ at: `${TODAY}T08:00:00.000Z`, edits }]);

function school(...more: (Edit | Edit[])[]): Records {
  return apply(emptyRecords(), [
    create('class', { name: 'Art' }, ART),
    create('class', { name: 'Math' }, MATH),
    create('student', { name: 'Ana' }, ANA),
    enroll(ART, ANA),
    enroll(MATH, ANA),
    ...more.flat(),
  ]);
}

/** By day of October: Present, Tardy, Absent or Excused. */
function taken(classId: string, days: Record<number, 'P' | 'T' | 'A' | 'E'>): Edit[] {
  return Object.entries(days).flatMap(([day, letter]) => {
    const key = { classId, date: oct(Number(day)), meeting: 0 };
    const state = ({ P: null, T: 'tardy', A: 'absent', E: 'absent' } as const)[letter];
    const mark = { ...key, studentId: ANA, state, excused: letter === 'E' };
    return [create('rollCall', key), setForStudent('attendanceMark', mark)];
  });
}

function office(date: string, state: 'absent' | 'present' = 'absent'): Edit[] {
  return [ART, MATH].map((classId) =>
    setForStudent('officeMark', { classId, studentId: ANA, date, state, excused: true }),
  );
}

const work = (workId: string, dueDate: string) =>
  create(
    'assignment',
    { classId: ART, title: 'Work', type: 'quiz', totalPoints: 10, dueDate },
    workId,
  );

function inArt(records: Records) {
  const standing = standingIn(records, ART, ANA);
  if (!standing) throw new Error('Ana is not in Art.');
  return standing;
}

/** Each class on her teacher's card, with her days in it. */
function daysOnCard(records: Records, standings: Standing[], term: Term | null = null) {
  const rules = { settings: DEFAULT_CARD_SETTINGS, thresholds: SETTINGS };
  const from = { school: { name: '', logoId: null }, teacher: '' };
  const { cards } = ownCards({ records, standings, ...rules, ...from }, term);
  const classes = cards.flatMap((card) => card.classes);
  return classes.map((it) => [it.name, it.leftOn, it.attendance && daysInWords(it.attendance)]);
}

describe('whether she was absent from a class', () => {
  const excusedOn26 = (...more: (Edit | Edit[])[]) => {
    const records = school(...more);
    const absence = absenceOn(records, inArt(records).enrollment, oct(26), SETTINGS);
    const listed = absencesInClass(records, ART, SETTINGS).get(ANA)?.get(oct(26));
    expect(listed ?? null).toEqual(absence);
    return absence?.excused ?? null;
  };

  test('its own roll call decides, whatever another class found', () => {
    expect(excusedOn26(taken(ART, { 26: 'A' }), taken(MATH, { 26: 'P' }))).toBe(false);
    expect(excusedOn26(taken(ART, { 26: 'T' }), taken(MATH, { 26: 'A' }))).toBeNull();
  });

  test('without one, the office decides, and then her other classes', () => {
    expect(excusedOn26(office(oct(26)))).toBe(true);
    expect(excusedOn26(taken(MATH, { 26: 'A' }))).toBe(false);
    expect(excusedOn26(taken(MATH, { 26: 'A' }), office(oct(26), 'present'))).toBeNull();
    expect(excusedOn26()).toBeNull();
  });

  test('a closed day, or one outside her enrollment, is no absence', () => {
    const out = [...office(oct(26)), ...taken(MATH, { 26: 'A' })];
    expect(excusedOn26(out, update('class', ART, { closures: [{ date: oct(26) }] }))).toBeNull();
    expect(excusedOn26(out, update('enrollment', IN_ART, { startedOn: oct(27) }))).toBeNull();
  });

  test('a new score leaves the records for attendance the same', () => {
    const records = school(work(QUIZ, oct(26)));
    const first = selectForAttendance(records);
    expect(selectForAttendance(apply(records, [setGrade(QUIZ, ANA, { score: 9 })]))).toBe(first);
    expect(selectForAttendance(apply(records, taken(ART, { 26: 'A' })))).not.toBe(first);
  });
});

describe('make-up days', () => {
  const offered = (records: Records, makeUpDays = 1) =>
    makeUpsFor(records, inArt(records), { ...SETTINGS, makeUpDays }, TODAY);
  const dates = (...more: (Edit | Edit[])[]) => offered(school(...more)).map(({ to }) => to);
  const OUT = [...taken(ART, { 27: 'P', 28: 'E', 29: 'E', 30: 'P' }), work(QUIZ, oct(28))];

  test('each excused day gives school days, counted from her last day out', () => {
    expect(dates(OUT)).toEqual(['2026-11-02']);
    expect(offered(school(OUT), 2).map(({ to }) => to)).toEqual(['2026-11-04']);
    expect(offered(school(OUT), 0)).toEqual([]);
    const snow = update('class', ART, { closures: [{ date: '2026-11-02' }] });
    expect(dates(OUT, snow)).toEqual(['2026-11-03']);
  });

  test('a run crosses a weekend, and takes in the days that the office has marked ahead', () => {
    const out = [...taken(ART, { 30: 'E' }), ...office('2026-11-02'), work(QUIZ, TODAY)];
    expect(dates(out)).toEqual(['2026-11-04']);
  });

  test('a day in class, an unexcused day or a week without records ends a run', () => {
    const due = work(QUIZ, oct(19));
    expect(dates(due, taken(ART, { 19: 'E', 20: 'P', 21: 'E' }))).toEqual([oct(20)]);
    expect(dates(due, taken(ART, { 19: 'E', 20: 'A', 21: 'E' }))).toEqual([oct(20)]);
    expect(dates(due, taken(ART, { 19: 'E', 26: 'E' }))).toEqual([oct(20)]);
    expect(dates(due, taken(ART, { 19: 'E', 21: 'E' }))).toEqual([oct(23)]);
    expect(dates(due, taken(ART, { 19: 'A' }))).toEqual([]);
  });

  test('a new date that falls in her next absence moves on past that one', () => {
    const twice = taken(ART, { 19: 'E', 20: 'E', 21: 'P', 22: 'E', 23: 'P' });
    expect(dates(twice, work(QUIZ, oct(19)))).toEqual([oct(23)]);
  });

  test('the homework of a missed lesson is included, and other later work is not', () => {
    const plan = { title: 'Color', subject: 'Art', activities: [], materials: [], objectives: [] };
    const lesson = create('lesson', { ...plan, classId: ART, date: oct(29), assignmentId: ESSAY });
    expect(dates(OUT, work(ESSAY, TODAY))).toHaveLength(1);
    expect(dates(OUT, work(ESSAY, TODAY), lesson)).toHaveLength(2);

    const records = school(OUT, lesson);
    const missed = missedClasses(records, [inArt(records)], SETTINGS, TODAY);
    expect(missed.map((it) => [it.date, it.lessons.length, it.results.length])).toEqual([
      [oct(29), 1, 0],
      [oct(28), 0, 1],
    ]);
  });

  test('nothing is offered for settled work, in a locked term, or short of a date she has', () => {
    const calendar = { terms: [FALL, WINTER], daysOff: [] };
    const extensions = [{ from: oct(1), days: 3 }];
    expect(dates(OUT, setGrade(QUIZ, ANA, { score: 0 }))).toEqual([]);
    expect(dates(OUT, setGrade(QUIZ, ANA, { mark: 'excused' }))).toEqual([]);
    expect(dates(OUT, update('class', ART, { calendar, lockedTerms: ['winter'] }))).toEqual([]);
    expect(dates(OUT, setGrade(QUIZ, ANA, { dueDate: '2026-11-09' }))).toEqual([]);
    expect(dates(OUT, update('enrollment', IN_ART, { extensions }))).toEqual([]);
  });

  test('the grade that is shown first is the one that she gets, and Undo takes it back', () => {
    const scores = [setGrade(ESSAY, ANA, { score: 9 }), setGrade(QUIZ, ANA, { mark: 'missing' })];
    const before = school(OUT, work(ESSAY, oct(20)), scores);
    const step = givingMakeUps(ANA, offered(before));
    const after = apply(before, step.edits);
    expect(inArt(before).shown.percent).toBe(45);
    expect(standingAfter(inArt(before), offered(before), TODAY).shown.percent).toBe(90);
    expect(inArt(after).shown.percent).toBe(90);
    expect(offered(after)).toEqual([]);
    expect(offered(apply(after, step.undo))).toHaveLength(1);
  });
});

const needs = (records: Records) =>
  attentionLists(
    records,
    TODAY,
    withAttendance(records, TODAY, SETTINGS, discreetlyFlagged(records, TODAY)),
  ).needs;
const reasons = (records: Records) =>
  needs(records).flatMap((it) => it.reasons.map(({ text }) => text));

describe('Needs Attention', () => {
  const snoozed = (records: Records) =>
    apply(
      records,
      needs(records).flatMap((each) => snoozing(each, TODAY, 7).edits),
    );
  const NINE = {
    5: 'A',
    6: 'P',
    7: 'P',
    8: 'P',
    9: 'P',
    12: 'P',
    13: 'P',
    14: 'P',
    15: 'P',
  } as const;

  test('chronic absence needs ten days, and is one reason however many classes agree', () => {
    expect(reasons(school(taken(ART, NINE)))).toEqual([]);
    const both = school(taken(ART, { ...NINE, 16: 'P' }), taken(MATH, { ...NINE, 16: 'E' }));
    expect(reasons(both)).toEqual(['Chronically absent: 2 of 10 days in Math']);
  });

  test('a run is three recorded days up to the latest', () => {
    const run = { 22: 'A', 23: 'E', 26: 'A' } as const;
    expect(reasons(school(taken(ART, run), taken(MATH, run)))).toEqual([
      'Absent 3 days in a row in Art, Oct 22 to Oct 26',
    ]);
    expect(reasons(school(taken(ART, { ...run, 27: 'T' })))).toEqual([]);
    expect(reasons(school(taken(ART, { ...run, 22: 'P' })))).toEqual([]);
    expect(
      reasons(school(taken(ART, run), update('enrollment', IN_ART, { endedOn: oct(26) }))),
    ).toEqual([]);
  });

  test('the office’s whole days make a run up to today, and never a chronic rate', () => {
    const out = (...days: number[]) => days.flatMap((day) => office(oct(day)));
    const tenDays = out(19, 20, 21, 22, 23, 26, 27, 28, 29, 30);
    expect(reasons(school(tenDays, office('2026-11-02')))).toEqual([
      'Absent 10 days in a row, Oct 19 to Oct 30',
    ]);
    expect(reasons(school(out(27, 28), taken(ART, { 29: 'A' })))).toHaveLength(1);
    expect(reasons(school(out(26, 28, 30)))).toEqual([]);
    expect(reasons(school(out(26, 27, 28), taken(MATH, { 29: 'P' })))).toEqual([]);
    expect(reasons(school(out(12, 13, 14)))).toEqual([]);
  });

  test('a snooze holds while the run grows or is corrected, and a new run ends it', () => {
    const quiet = snoozed(school(taken(ART, { 19: 'A', 20: 'A', 21: 'A' })));
    const longer = apply(quiet, taken(ART, { 22: 'A' }));
    expect(reasons(longer)).toEqual([]);
    expect(reasons(apply(longer, taken(ART, { 19: 'P' })))).toEqual([]);
    expect(reasons(apply(longer, taken(ART, { 23: 'P', 26: 'A', 27: 'A', 28: 'A' })))).toHaveLength(
      1,
    );
  });
});

describe('on paper', () => {
  const calendar = { terms: [FALL, WINTER], daysOff: [] };
  const DAYS = taken(ART, { 15: 'E', 16: 'P', 19: 'T', 20: 'A', 21: 'P' });

  test('a report card has the days of its own term', () => {
    const records = school(DAYS, update('class', ART, { calendar }));
    expect([FALL, WINTER].flatMap((term) => daysOnCard(records, [inArt(records)], term))).toEqual([
      ['Art', null, 'Absent 1 of 2 days (1 excused)'],
      ['Art', null, 'Absent 1 of 3 days, tardy once'],
    ]);
  });

  test('a packet keeps to its period, and has a class that she has left', () => {
    const records = school(DAYS, update('enrollment', IN_ART, { endedOn: oct(20) }));
    const name = 'Art (left Oct 20, 2026)';
    const tables = classTables(daysByClass(records, ANA, SETTINGS, { from: oct(16), to: TODAY }));
    expect(tables.flatMap(({ rows }) => rows)).toEqual([
      [name, 3, 1, 0, 1, '66.7%'],
      [name, 'Absent, not excused', '10/20/26'],
      [name, 'Tardy, not excused', '10/19/26'],
    ]);
    expect(classTables(daysByClass(school(), ANA, SETTINGS))).toEqual([]);
  });

  test('the school’s totals name their own dates', () => {
    const none = { recorded: 0, absent: 0, excused: 0, tardy: 0, rate: null, chronic: false };
    const out = { state: 'absent' as const, excused: true, meetings: [], office: null };
    const attendance: Schemas['StudentAttendance'] = {
      period: { from: FALL.start, to: TODAY },
      totals: { ...none, recorded: 40, absent: 2, excused: 2, rate: 95 },
      days: [
        { ...out, date: oct(20) },
        { ...out, date: '2026-09-01' },
      ],
      classes: [],
      coming: [],
    };
    const earlierAttendance = { ...attendance, totals: none, days: [] };
    const tables = schoolTables({ attendance, earlierAttendance }, { from: oct(1), to: TODAY });
    expect(tables[0]?.columns).toContain('Days at school');
    expect(tables.flatMap(({ rows }) => rows)).toEqual([
      ['This school year, Aug 24, 2026 to Oct 30, 2026', 40, 2, 2, 0, '95.0%'],
      ['Oct 1, 2026 to Oct 30, 2026', 'Absent, excused', '10/20/26'],
    ]);
  });
});

describe('after a move to another section', () => {
  const LATER = id(6);
  const OUT = taken(ART, { 12: 'P', 13: 'P', 14: 'P', 15: 'P', 16: 'P', 19: 'P', 20: 'P' }).concat(
    taken(ART, { 26: 'A', 27: 'A', 28: 'A', 29: 'A' }),
  );
  const moved = (name: string, ...more: (Edit | Edit[])[]) =>
    school(
      OUT,
      create('class', { name }, LATER),
      enroll(LATER, ANA),
      update('enrollment', IN_ART, { endedOn: oct(29) }),
      update('enrollment', enroll(LATER, ANA).id, { startedOn: oct(29) }),
      ...more,
    );
  const standings = (records: Records, classId = LATER) =>
    [standingIn(records, classId, ANA)].filter((each) => each !== undefined);

  test.each(['Art, period 2', 'Studio'])('the card of %s lists the class that she left', (name) => {
    const records = moved(name, taken(LATER, { 30: 'P' }));
    expect(daysOnCard(records, standings(records))).toEqual([
      [name, null, 'Present 1 of 1 day'],
      ['Art', oct(29), 'Absent 4 of 11 days'],
    ]);
    expect(daysOnCard(records, standings(records, MATH))).toEqual([['Math', null, null]]);
  });

  test('the work that she missed there is still listed', () => {
    const records = moved('Studio', work(QUIZ, oct(27)));
    const missed = missedClasses(records, standings(records), SETTINGS, TODAY);
    expect(missed.map((it) => [it.date, it.inClass.name])).toEqual([[oct(27), 'Art']]);
  });

  test('Needs Attention counts both classes, and each date once', () => {
    expect(reasons(moved('Studio', taken(LATER, { 29: 'A', 30: 'A' })))).toEqual([
      'Absent 5 days in a row in Art and Studio, Oct 26 to Oct 30',
      'Chronically absent: 5 of 12 days in Art and Studio',
    ]);
  });
});

test('a coming mark of the office’s is listed once, though each class has a copy', () => {
  const records = school(office('2026-11-03'), office(TODAY), office(oct(29)));
  expect(comingOfficeMarks(records, ANA, TODAY).map(({ date }) => date)).toEqual([
    TODAY,
    '2026-11-03',
  ]);
});

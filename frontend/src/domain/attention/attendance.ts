// Chronic absence and runs of absences, as reasons for attention. The dashboard opens without them.
import { createSelector } from '@reduxjs/toolkit';
import { addDaysTo, formatDay } from '@/lib/dates';
import { namesInWords } from '@/lib/list';
import { absencesOf, enrollmentsOf, knownDay, selectForAttendance } from '../attendance/absences';
import { daysInClass, type Day } from '../attendance/days';
import { sectionsLeftFor, type Stay } from '../attendance/leftSections';
import { whyClosed } from '../attendance/rolls';
import { totalsOf, type Thresholds } from '../attendance/rules';
import { live } from '../records/live';
import type { Class, Records } from '../records/records';
import { addSchoolDays, calendarOf } from '../schedule/calendar';
import type { Flagged } from './list';
import type { Reason } from './reasons';

const RUN_DAYS = 3;
/** A run is old news after this many days, as in a class that has stopped taking attendance. */
const RUN_AGE_DAYS = 30;
/** The office marks no return, so its run is over after this many school days with nothing known. */
const QUIET_SCHOOL_DAYS = 5;

/** One of her present classes, with the sections that she left for it. */
interface Attended {
  inClass: Class;
  stays: Stay[];
  /** In order, and each date once. */
  days: (Day & { className: string })[];
}

interface Run {
  inClass: Class;
  dates: string[];
  /** Such as ' in Art'. Empty for days of school. */
  where: string;
}

const inClasses = (days: Attended['days']) =>
  ` in ${namesInWords([...new Set(days.map(({ className }) => className))])}`;

/** Names the class in which her rate is lowest. */
function chronicAbsence(classes: Attended[], thresholds: Thresholds): Reason[] {
  const [worst] = classes
    .map(({ inClass, days }) => ({ inClass, days, ...totalsOf(days, thresholds) }))
    .filter(({ chronic }) => chronic)
    .sort((a, b) => (a.rate ?? 0) - (b.rate ?? 0));
  if (!worst) return [];
  const { inClass, days, absent, recorded } = worst;
  const missed = `${absent} of ${recorded} days${inClasses(days)}`;
  return [
    {
      key: 'chronicAbsence',
      classId: inClass.id,
      text: `Chronically absent: ${missed}`,
      forFamily: `Absent ${missed}`,
    },
  ];
}

function runOfRolls({ inClass, days }: Attended): Run {
  const run = days.slice(days.findLastIndex(({ state }) => state !== 'absent') + 1);
  return { inClass, dates: run.map(({ date }) => date), where: inClasses(run) };
}

/**
 * Counts the office's whole days too. It marks only the days that she is out, so a school day with
 * nothing known ends this run.
 */
function runOfSchoolDays(
  records: Records,
  { inClass, stays, days }: Attended,
  today: string,
  thresholds: Thresholds,
): Run {
  const isOpen = (date: string) =>
    addSchoolDays(calendarOf(inClass), addDaysTo(date, -1), 1) === date &&
    !whyClosed(inClass, date);
  const marked = stays.flatMap(({ enrollment }) => [
    ...absencesOf(records, enrollment, thresholds).keys(),
  ]);
  const earliest = marked.sort()[0];
  const dates: string[] = [];
  let quiet = 0;
  for (let date = today; earliest && date >= earliest; date = addDaysTo(date, -1)) {
    const own = days.find((day) => day.date === date);
    const known =
      own ?? stays.flatMap((it) => knownDay(records, it.enrollment, date, thresholds) ?? []).at(-1);
    if (known?.state === 'absent' && (own ?? known.office?.state)) dates.unshift(date);
    else if (known) break;
    else if (isOpen(date) && (dates.length > 0 || ++quiet > QUIET_SCHOOL_DAYS)) break;
  }
  return { inClass, dates, where: '' };
}

/** Names the longest run. A run's key is its first day, so it holds as it grows. */
function runOfAbsences(all: Run[], today: string): Reason[] {
  const since = addDaysTo(today, -RUN_AGE_DAYS);
  const runs = all
    .map((run) => ({ ...run, first: run.dates[0] ?? '', last: run.dates.at(-1) ?? '' }))
    .filter(({ last }) => last >= since)
    .sort((a, b) => b.dates.length - a.dates.length);
  const [longest] = runs;
  if (!longest || longest.dates.length < RUN_DAYS) return [];

  const { inClass, dates, where, first, last } = longest;
  const keyOf = (date: string) => `absentFrom:${date}`;
  const span = `${formatDay(first, 'MMM d')} to ${formatDay(last, 'MMM d')}`;
  const text = `Absent ${dates.length} days in a row${where}, ${span}`;
  // Its first day may be corrected, or another class's run may become the longest.
  const later = new Set(runs.flatMap((run) => run.dates).filter((date) => date !== first));
  const laterKeys = [...later].sort().map(keyOf);
  return [{ key: keyOf(first), laterKeys, classId: inClass.id, text, forFamily: text }];
}

/** On a date that two sections recorded, the later section counts. */
function attendedIn(records: Records, present: Stay, to: string, thresholds: Thresholds): Attended {
  const stays = [...sectionsLeftFor(records, present), present];
  const recorded = stays.flatMap(({ class: { name }, enrollment }) =>
    daysInClass(records, enrollment, thresholds, { to }).map((day) => ({
      ...day,
      className: name,
    })),
  );
  const once = new Map(recorded.map((day) => [day.date, day]));
  const days = [...once.values()].sort((a, b) => a.date.localeCompare(b.date));
  return { inClass: present.class, stays, days };
}

function reasonsFor(records: Records, id: string, today: string, thresholds: Thresholds): Reason[] {
  const classes = enrollmentsOf(records, id).flatMap((enrollment) => {
    const inClass = records.class[enrollment.classId];
    if (!inClass || inClass.archived || enrollment.endedOn) return [];
    return attendedIn(records, { class: inClass, enrollment }, today, thresholds);
  });
  const runs = [
    ...classes.map(runOfRolls),
    ...classes.map((each) => runOfSchoolDays(records, each, today, thresholds)),
  ];
  return [...runOfAbsences(runs, today), ...chronicAbsence(classes, thresholds)];
}

const selectReasons = createSelector(
  [
    selectForAttendance,
    (_: Records, today: string) => today,
    (_: Records, __: string, thresholds: Thresholds) => thresholds,
  ],
  (records, today, thresholds) => {
    const ids = new Set(live(records, 'enrollment').map(({ studentId }) => studentId));
    return new Map([...ids].map((id) => [id, reasonsFor(records, id, today, thresholds)]));
  },
);

export function withAttendance(
  records: Records,
  today: string,
  thresholds: Thresholds,
  flagged: Flagged[],
): Flagged[] {
  const reasons = selectReasons(records, today, thresholds);
  return flagged.map((each) => ({
    ...each,
    reasons: [...(reasons.get(each.student.id) ?? []), ...each.reasons],
  }));
}

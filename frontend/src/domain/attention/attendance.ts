// Chronic absence and runs of absences, as reasons for attention. The dashboard opens without them.
import { createSelector } from '@reduxjs/toolkit';
import { addDaysTo, formatDay } from '@/lib/dates';
import { enrollmentsOf, selectForAttendance } from '../attendance/absences';
import { daysInClass, type Day } from '../attendance/days';
import { totalsOf, type Thresholds } from '../attendance/rules';
import { live } from '../records/live';
import type { Class, Records } from '../records/records';
import type { Flagged } from './list';
import type { Reason } from './reasons';

const RUN_DAYS = 3;
/** A run is old news after this many days, as in a class that has stopped taking attendance. */
const RUN_AGE_DAYS = 30;

interface Attended {
  inClass: Class;
  days: Day[];
}

/** Names the class in which her rate is lowest. */
function chronicAbsence(classes: Attended[], thresholds: Thresholds): Reason[] {
  const [worst] = classes
    .map(({ inClass, days }) => ({ inClass, ...totalsOf(days, thresholds) }))
    .filter(({ chronic }) => chronic)
    .sort((a, b) => (a.rate ?? 0) - (b.rate ?? 0));
  if (!worst) return [];
  const { inClass, absent, recorded } = worst;
  const missed = `${absent} of ${recorded} days in ${inClass.name}`;
  return [
    {
      key: 'chronicAbsence',
      classId: inClass.id,
      text: `Chronically absent: ${missed}`,
      forFamily: `Absent ${missed}`,
    },
  ];
}

/** Names the class with the longest run. A run's key is its first day, so it holds as it grows. */
function runOfAbsences(classes: Attended[], today: string): Reason[] {
  const since = addDaysTo(today, -RUN_AGE_DAYS);
  const runs = classes
    .map(({ inClass, days }) => {
      const lastThere = days.findLastIndex(({ state }) => state !== 'absent');
      const dates = days.slice(lastThere + 1).map(({ date }) => date);
      return { inClass, dates, first: dates[0] ?? '', last: dates.at(-1) ?? '' };
    })
    .filter(({ last }) => last >= since)
    .sort((a, b) => b.dates.length - a.dates.length);
  const [longest] = runs;
  if (!longest || longest.dates.length < RUN_DAYS) return [];

  const { inClass, dates, first, last } = longest;
  const keyOf = (date: string) => `absentFrom:${date}`;
  const span = `${formatDay(first, 'MMM d')} to ${formatDay(last, 'MMM d')}`;
  const text = `Absent ${dates.length} days in a row in ${inClass.name}, ${span}`;
  // Its first day may be corrected, or another class's run may become the longest.
  const later = new Set(runs.flatMap((run) => run.dates).filter((date) => date !== first));
  const laterKeys = [...later].sort().map(keyOf);
  return [{ key: keyOf(first), laterKeys, classId: inClass.id, text, forFamily: text }];
}

function reasonsFor(records: Records, id: string, today: string, thresholds: Thresholds): Reason[] {
  const classes = enrollmentsOf(records, id).flatMap((enrollment) => {
    const inClass = records.class[enrollment.classId];
    if (!inClass || inClass.archived || enrollment.endedOn) return [];
    return { inClass, days: daysInClass(records, enrollment, thresholds, { to: today }) };
  });
  return [...runOfAbsences(classes, today), ...chronicAbsence(classes, thresholds)];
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

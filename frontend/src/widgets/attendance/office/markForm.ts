// The form in which the office marks students, and the mark that its values make.
import { z } from 'zod';
import { markedAs, offeredCodes, type Marked } from '@/domain/attendance/codes';
import { lateArrival } from '@/domain/attendance/meeting';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { markInWords, type NotedEntry } from '@/domain/attendance/staffDays';
import { timeAt, today } from '@/lib/dates';
import { day, optionalDay, optionalText } from '@/ui/forms/rules';

const student = z.object({ id: z.string(), name: z.string() });
export type MarkedStudent = z.infer<typeof student>;

const kind = z.enum(['wholeDay', 'late', 'early', 'away', 'lateAndEarly', 'none']);
export type MarkKind = z.infer<typeof kind>;
type Time = 'arrivedAt' | 'leftAt';

/** Each kind's times are in the order in which they happen, with their fields' labels. */
export const MARK_KINDS: Record<MarkKind, { label: string; times: [Time, string][] }> = {
  wholeDay: { label: 'The whole day', times: [] },
  late: { label: 'Arrived late', times: [['arrivedAt', 'Arrived at']] },
  early: { label: 'Left early', times: [['leftAt', 'Left at']] },
  away: {
    label: 'Left and came back',
    times: [
      ['leftAt', 'Left at'],
      ['arrivedAt', 'Came back at'],
    ],
  },
  lateAndEarly: {
    label: 'Arrived late and left early',
    times: [
      ['arrivedAt', 'Arrived at'],
      ['leftAt', 'Left at'],
    ],
  },
  none: { label: 'Remove the office’s marks', times: [] },
};

export const markSchema = z
  .object({
    students: z.array(student).min(1, 'Choose a student'),
    kind,
    code: z.string(),
    arrivedAt: z.string(),
    leftAt: z.string(),
    excused: z.boolean(),
    firstDay: day('First day'),
    lastDay: optionalDay,
    note: optionalText(),
  })
  .superRefine((values, context) => {
    const refuse = (name: string, message: string) =>
      context.addIssue({ code: 'custom', path: [name], message });
    let earlier = '';
    for (const [name] of MARK_KINDS[values.kind].times) {
      if (!values[name]) refuse(name, 'Enter a time');
      else if (values[name] <= earlier) refuse(name, 'Enter a time after the other one');
      earlier = values[name];
    }
    if (values.kind === 'wholeDay' && !values.code) refuse('code', 'Choose a code');
    if (values.lastDay && values.lastDay < values.firstDay) {
      refuse('lastDay', 'This is before the first day');
    }
  });
export type MarkValues = z.infer<typeof markSchema>;

const valueOf = ({ code, state, excused }: Marked) => code ?? `${state}, ${Boolean(excused)}`;

/** What a whole day can be: the school's codes, Present, and whatever `former` is now. */
export function wholeDayChoices(settings: AttendanceSettings, former?: NotedEntry) {
  const marks: Marked[] = [...offeredCodes(settings).map(markedAs), { state: 'present' }];
  if (former?.state && !marks.map(valueOf).includes(valueOf(former))) marks.push(former);
  return marks.map(({ state, excused = false, code = null }) => {
    const marked = { state, excused, code };
    return { value: valueOf(marked), label: markInWords(settings, marked), marked };
  });
}

function kindOf(entry: NotedEntry | undefined): MarkKind {
  if (!entry || entry.state) return 'wholeDay';
  if (!entry.arrivedAt) return 'early';
  if (!entry.leftAt) return 'late';
  return lateArrival(entry) ? 'lateAndEarly' : 'away';
}

/** A time starts as now, since a student who signs in or out is standing at the desk. */
export function startingValues(
  students: MarkedStudent[],
  date: string,
  former?: NotedEntry,
): MarkValues {
  const now = date === today() ? timeAt(Date.now()) : '';
  return {
    students,
    kind: kindOf(former),
    code: former?.state ? valueOf(former) : '',
    arrivedAt: former?.arrivedAt ?? now,
    leftAt: former?.leftAt ?? now,
    excused: former?.excused ?? false,
    firstDay: date,
    lastDay: '',
    note: former?.note ?? '',
  };
}

/** Null takes the office's marks back. */
export function entryOf(
  values: MarkValues,
  choices: ReturnType<typeof wholeDayChoices>,
): NotedEntry | null {
  if (values.kind === 'none') return null;
  const note = values.note || null;
  if (values.kind === 'wholeDay') {
    const chosen = choices.find(({ value }) => value === values.code);
    if (!chosen) throw new Error('That code is no longer offered. Choose another.');
    return { ...chosen.marked, note };
  }
  const entry: NotedEntry = { excused: values.excused, note };
  for (const [name] of MARK_KINDS[values.kind].times) entry[name] = values[name];
  return entry;
}

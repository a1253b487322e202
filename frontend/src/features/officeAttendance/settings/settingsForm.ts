// The form of the school's attendance settings.
import { z } from 'zod';
import type { AttendanceSettings, Code } from '@/domain/attendance/settings';
import { requiredText, wholeNumber } from '@/ui/forms/rules';

const meaning = z.enum([
  'absent',
  'excusedAbsent',
  'tardy',
  'excusedTardy',
  'present',
  'excusedPresent',
]);
type Meaning = z.infer<typeof meaning>;

export const MEANINGS: Record<Meaning, Pick<Code, 'state' | 'excused'> & { label: string }> = {
  absent: { state: 'absent', excused: false, label: 'Absent' },
  excusedAbsent: { state: 'absent', excused: true, label: 'Absent, excused' },
  tardy: { state: 'tardy', excused: false, label: 'Tardy' },
  excusedTardy: { state: 'tardy', excused: true, label: 'Tardy, excused' },
  present: { state: 'present', excused: false, label: 'Present' },
  excusedPresent: { state: 'present', excused: true, label: 'Present elsewhere' },
};

export function meaningOf({ state, excused }: Code): Meaning {
  const fits = (key: Meaning) => MEANINGS[key].state === state && MEANINGS[key].excused === excused;
  return meaning.options.find(fits) ?? state;
}

const code = z.object({
  id: z.string(),
  name: requiredText('Name', 40),
  letter: requiredText('Letter', 2),
  meaning,
  retired: z.boolean(),
});

const codes = z.array(code).superRefine((rows, context) => {
  const letters = new Set(['P']);
  for (const [place, { letter, retired }] of rows.entries()) {
    if (retired) continue;
    if (letters.has(letter.toUpperCase())) {
      const message = letter.toUpperCase() === 'P' ? 'P is for Present' : 'Already used';
      context.addIssue({ code: 'custom', path: [place, 'letter'], message });
    }
    letters.add(letter.toUpperCase());
  }
  for (const needed of ['absent', 'tardy']) {
    const fitting = rows.filter((row) => row.meaning === needed);
    const last = fitting.at(-1);
    if (last && fitting.every(({ retired }) => retired)) {
      const message = 'Keep one code with this meaning';
      context.addIssue({ code: 'custom', path: [rows.indexOf(last), 'retired'], message });
    }
  }
});

export const settingsSchema = z.object({
  taken: z.enum(['byPeriod', 'daily']),
  codes,
  absentAbovePercent: wholeNumber('The share', 0, 99),
  chronicFromDays: wholeNumber('The number of days', 1, 180),
  noticeDelayMinutes: wholeNumber('The delay', 0, 480),
  makeUpDays: wholeNumber('The number of days', 0, 10),
});
export type SettingsValues = z.infer<typeof settingsSchema>;

export const TAKEN = { byPeriod: 'In each period', daily: 'Once a day' };

export function toValues({ daily, ...settings }: AttendanceSettings): SettingsValues {
  const rowOf = (saved: Code) => {
    const { id, name, letter, retired = false } = saved;
    return { id, name, letter, retired, meaning: meaningOf(saved) };
  };
  return { ...settings, taken: daily ? 'daily' : 'byPeriod', codes: settings.codes.map(rowOf) };
}

export function toSettings({ taken, ...values }: SettingsValues): AttendanceSettings {
  const codeOf = ({ meaning: key, ...row }: SettingsValues['codes'][number]) => {
    const { state, excused } = MEANINGS[key];
    return { ...row, state, excused };
  };
  return { ...values, daily: taken === 'daily', codes: values.codes.map(codeOf) };
}

/** The input for a code's field that the server has refused, such as `codes[2].letter`. */
export function codeFieldOf(refused: string): string | undefined {
  const [, place, name] = /^codes\[(\d+)\]\.(name|letter)$/.exec(refused) ?? [];
  return name && `codes.${place}.${name}`;
}

// The words and letters for a mark, in the school's own codes.
import type { AttendanceState } from './rules';
import type { AttendanceSettings, Code } from './settings';

export interface Marked {
  state?: AttendanceState | null;
  excused?: boolean;
  code?: string | null;
}

const PLAIN = {
  present: { name: 'Present', letter: 'P' },
  tardy: { name: 'Tardy', letter: 'T' },
  absent: { name: 'Absent', letter: 'A' },
};
const EXCUSED = {
  tardy: { name: 'Excused tardy', letter: 'ET' },
  absent: { name: 'Excused absence', letter: 'E' },
};

export function offeredCodes({ codes }: AttendanceSettings): Code[] {
  return codes.filter(({ retired }) => !retired);
}

/** The first offered code with this meaning. An unexcused absence and tardy always have one. */
export function codeMeaning(settings: AttendanceSettings, state: AttendanceState, excused = false) {
  return offeredCodes(settings).find((it) => it.state === state && it.excused === excused);
}

/** A mark without a known code is named by its state. A school's code may name a cause instead. */
export function labelOf(settings: AttendanceSettings, { state, excused, code }: Marked) {
  const named = settings.codes.find(({ id }) => id === code);
  if (named) return { name: named.name, letter: named.letter };
  if (!state || state === 'present') return PLAIN.present;
  return (excused ? EXCUSED : PLAIN)[state];
}

/** The fields of a mark with this code. Null is present. */
export function markedAs(code: Code | null): Required<Marked> {
  return { state: code?.state ?? null, excused: code?.excused ?? false, code: code?.id ?? null };
}

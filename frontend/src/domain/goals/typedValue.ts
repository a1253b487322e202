// Reads a goal's baseline, target or observed value as a teacher typed it.
import { PERCENT } from './words';

const MAX_VALUE = 100_000;
export const OVER_100 = 'A percentage is at most 100';

export type TypedValue = { value: number; problem?: undefined } | { problem: string };

/** A comma is a decimal point, as it is in a score. */
export function readValue(text: string, unit: string, label = 'A value'): TypedValue {
  const plain = text.normalize('NFKC').trim();
  const typed = unit === PERCENT ? plain.replace(/\s*%$/, '') : plain;
  if (typed === '') return { problem: `${label} is required` };
  if (/^[1-9]\d{0,2},\d{3}$/.test(typed)) {
    return { problem: `Type ${typed.replace(',', '')}, or at most two decimals` };
  }
  if (!/^(\d+([.,]\d*)?|[.,]\d+)$/.test(typed)) {
    return { problem: 'Type a number of 0 or more, such as 8.5' };
  }
  const value = Number(typed.replace(',', '.'));
  if (Number(value.toFixed(2)) !== value) return { problem: 'Use at most two decimals' };
  if (value > MAX_VALUE) return { problem: `Enter ${MAX_VALUE.toLocaleString('en-US')} or less` };
  return { value };
}

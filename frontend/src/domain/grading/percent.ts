// Exact percentages, and the one place where they are rounded.

import Fraction from 'fraction.js';

export const ZERO = new Fraction(0);

/** A class's thousands of grades repeat a few hundred numbers, and a fraction never changes. */
const knownFractions = new Map<number, Fraction>();

/** The decimal that a number prints as: 0.1 is one tenth, not the nearest double. */
export function exact(value: number): Fraction {
  const known = knownFractions.get(value);
  if (known) return known;
  const fraction = toFraction(value);
  knownFractions.set(value, fraction);
  return fraction;
}

function toFraction(value: number): Fraction {
  if (Number.isInteger(value)) return new Fraction(BigInt(value));
  const text = String(value);
  return new Fraction(text.includes('e') ? value.toFixed(20) : text);
}

export function sumOf(values: readonly Fraction[]): Fraction {
  return values.reduce((sum, value) => sum.add(value), ZERO);
}

export function larger(a: Fraction, b: Fraction): Fraction {
  return a.gte(b) ? a : b;
}

export function smaller(a: Fraction, b: Fraction): Fraction {
  return a.lte(b) ? a : b;
}

/** Null for a blank score, and for zero-point work, which has no percentage. */
export function percentOf(score: number | null | undefined, points: number): Fraction | null {
  if (score == null || points <= 0) return null;
  return exact(score).mul(100).div(exact(points));
}

export function meanOf(values: readonly Fraction[]): Fraction | null {
  return values.length === 0 ? null : sumOf(values).div(values.length);
}

/** Rounds half up. Call it once, on the figure about to be shown. */
export function roundPercent(percent: Fraction, decimals = 0): number {
  const scale = 10 ** decimals;
  const units = percent.mul(scale).add(1, 2).floor();
  return units.valueOf() / scale;
}

export function formatPercent(percent: Fraction | null, decimals = 0): string {
  if (percent === null) return 'N/A';
  return `${roundPercent(percent, decimals).toFixed(decimals)}%`;
}

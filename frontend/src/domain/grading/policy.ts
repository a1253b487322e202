// The inputs of the grade arithmetic: a class's rules and one student's work.

export type Method = 'average' | 'points' | 'weighted';

export type Mark = 'excused' | 'missing';

export interface Category {
  name: string;
  /** Used by the weighted method only. Weights need not add up to 100. */
  weight?: number;
  dropLowest?: number;
}

export interface LateRule {
  percentPerDay: number;
  /** The penalty stops at this percentage of the points possible. */
  floorPercent?: number;
}

export interface RetakeRule {
  counts: 'highest' | 'latest' | 'mean';
  /** The most that a retake can earn, as a percentage of the points possible. */
  capPercent: number | null;
}

export interface Policy {
  method: Method;
  /** A category that is not listed has no weight and no drops. */
  categories?: readonly Category[];
  missingPercent?: number;
  floorPercent?: number | null;
  late?: LateRule | null;
  retakes?: RetakeRule;
  /**
   * The weighted terms. If there are none, all the year's work counts together, whatever its term.
   */
  terms?: readonly TermRule[];
}

export interface TermRule {
  weight: number;
  /** The teacher's percentage for the term, which replaces the calculated one. */
  override?: number | null;
}

export interface Work {
  category: string;
  /** The index of this work's term. */
  term?: number;
  points: number;
  /** Null is blank, which is not the same as zero. */
  score: number | null;
  /** The score of each attempt in order, if there was a retake. They then stand in for `score`. */
  attemptScores?: readonly number[];
  mark?: Mark | null;
  daysLate?: number;
  neverDrop?: boolean;
}

// How many students stand at each level of a standard, added up over classes.
import type { Schemas } from '../records/records';
import { compareStandards } from './classStandards';
import { scaleOf } from './levelLists';

type ClassCounts = Schemas['ReportStandard'];

export interface LevelCounts extends Omit<ClassCounts, 'className'> {
  classNames: string[];
}

export function ofOneClass({ className, ...counts }: ClassCounts): LevelCounts {
  return { ...counts, classNames: [className] };
}

/** Classes are added only where they have the same scale, cut-offs included. */
export function acrossClasses(rows: readonly ClassCounts[]): LevelCounts[] {
  const totals = new Map<string, LevelCounts>();
  for (const row of rows) {
    const { levels, mastery } = scaleOf(row);
    const steps = levels.map(({ name, from }) => [name, from]);
    const key = JSON.stringify([row.standard.standardId, mastery, steps]);
    const known = totals.get(key);
    totals.set(key, known ? added(known, row) : ofOneClass(row));
  }
  const standardOf = (row: LevelCounts) => ({ ...row.standard, scale: scaleOf(row) });
  return [...totals.values()].sort((a, b) => compareStandards(standardOf(a), standardOf(b)));
}

function added(total: LevelCounts, row: ClassCounts): LevelCounts {
  return {
    standard: total.standard,
    classNames: [...total.classNames, row.className],
    levels: total.levels.map((count, place) => count + (row.levels[place] ?? 0)),
    withoutLevel: total.withoutLevel + row.withoutLevel,
  };
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

export function countWithLevel({ levels }: LevelCounts): number {
  return sum(levels);
}

/** Those at the scale's mastery level or above. */
export function countMeeting(counts: LevelCounts): number {
  return sum(counts.levels.slice(scaleOf(counts).mastery - 1));
}

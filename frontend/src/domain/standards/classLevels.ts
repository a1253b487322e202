// A whole class's levels. What an edit did not touch keeps its identity, so a grid redraws little.
import { isSameValue } from '@/lib/values';
import type { Standing } from '../gradebook/standing';
import type { Records } from '../records/records';
import { standardsOfClass, type ClassStandard } from './classStandards';
import { standardResult, standardsBook, type OwnResult, type StandardsBook } from './results';
import { tagsOfWork } from './tags';

export interface StudentLevels {
  standing: Standing;
  /** One for each of the class's standards, in their order. */
  results: OwnResult[];
}

export interface ClassLevels {
  /** Those of one strand are next to each other. */
  standards: ClassStandard[];
  students: StudentLevels[];
  /** The name of the term at whose end they stood so. Absent for today's levels. */
  endOf?: string;
}

const knownStandards = new WeakMap<Records['classStandard'], Map<string, ClassStandard[]>>();
const lastSeen = new WeakMap<Standing, { book: StandardsBook; levels: StudentLevels }>();

/** `standings` are of that class. */
export function classLevels(
  records: Records,
  classId: string,
  standings: readonly Standing[],
): ClassLevels {
  const standards = standardsByStrand(records, classId);
  const book = { ...standardsBook(records, classId), standards };
  return { standards, students: standings.map((standing) => levelsOf(book, standing)) };
}

/** The strands come in the order of their first standards. */
export function strandsOf<Item extends { strand?: string | null }>(standards: readonly Item[]) {
  const names = new Set(standards.map(({ strand }) => strand ?? ''));
  return [...names].map((name) => ({
    name,
    standards: standards.filter(({ strand }) => (strand ?? '') === name),
  }));
}

function standardsByStrand(records: Records, classId: string): ClassStandard[] {
  const byClass = knownStandards.get(records.classStandard) ?? new Map<string, ClassStandard[]>();
  const standards =
    byClass.get(classId) ??
    strandsOf(standardsOfClass(records, classId)).flatMap((strand) => strand.standards);
  knownStandards.set(records.classStandard, byClass.set(classId, standards));
  return standards;
}

function levelsOf(book: StandardsBook, standing: Standing): StudentLevels {
  const seen = lastSeen.get(standing);
  const last = seen?.book.standards === book.standards ? seen : undefined;
  let tagged: Map<string, Standing['results']> | undefined;

  const results = book.standards.map((standard, place) => {
    const cell = standing.student.id + standard.standardId;
    const before = last?.levels.results[place];
    if (before && areSame(last.book.records.get(cell), book.records.get(cell))) return before;
    tagged ??= workByStandard(standing);
    const work = tagged.get(standard.standardId) ?? [];
    return standardResult(book, { ...standing, results: work }, standard);
  });
  const isSame = last && results.every((result, place) => result === last.levels.results[place]);
  const levels = isSame ? last.levels : { standing, results };
  lastSeen.set(standing, { book, levels });
  return levels;
}

/** A record that waits to be sent is a new object after each edit, so its fields are compared too. */
function areSame(before: readonly object[] = [], after: readonly object[] = []): boolean {
  const isSame = (record: object, place: number) =>
    record === after[place] || isSameValue(record, after[place]);
  return before.length === after.length && before.every(isSame);
}

/** Sorts her work once, so that each of 60 standards need not look through all of it. */
function workByStandard({ results }: Standing) {
  const byStandard = new Map<string, Standing['results']>();
  for (const result of results) {
    for (const id of new Set(tagsOfWork(result.assignment).map((tag) => tag.id))) {
      byStandard.set(id, [...(byStandard.get(id) ?? []), result]);
    }
  }
  return byStandard;
}

export interface StudentResult {
  standing: Standing;
  result: OwnResult;
}

/** Each student's result in one standard. */
export function resultsIn({ standards, students }: ClassLevels, standardId: string) {
  const place = standards.findIndex((standard) => standard.standardId === standardId);
  return students.flatMap(({ standing, results }): StudentResult[] => {
    const result = results[place];
    return result ? [{ standing, result }] : [];
  });
}

/** Whether she has started and has not left. Only such students count in the class's figures. */
export function isAttending({ enrollment }: Standing, today: string): boolean {
  return !enrollment.endedOn && (enrollment.startedOn ?? today) <= today;
}

export interface Distribution {
  /** How many students are at each level, from level 1 up. */
  counts: number[];
  mastered: number;
  total: number;
}

export function distributionIn(
  levels: ClassLevels,
  { standardId, scale }: ClassStandard,
  today: string,
): Distribution {
  const reached = resultsIn(levels, standardId)
    .filter(({ standing }) => isAttending(standing, today))
    .map(({ result }) => result.mastery?.level ?? 0);
  return {
    counts: scale.levels.map((_, place) => reached.filter((level) => level === place + 1).length),
    mastered: reached.filter((level) => level >= scale.mastery).length,
    total: reached.length,
  };
}

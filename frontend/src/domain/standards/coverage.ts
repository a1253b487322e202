// What a class has taught, planned and assessed of some standards.
import { workOfClass } from '../gradebook/past';
import { rowsOfClass } from '../records/live';
import type { Assignment, Records, Row } from '../records/records';
import { isAttending, resultsIn, type ClassLevels } from './classLevels';
import { tagsOfWork, type Standard } from './tags';

export interface Coverage {
  standard: Standard;
  isInClass: boolean;
  /** Tagged lessons up to today, and those after it. */
  taught: Row<'lesson'>[];
  planned: Row<'lesson'>[];
  /** Tagged work that has given someone a level, and the rest. */
  scored: Assignment[];
  unscored: Assignment[];
  /** How many of the attending students have evidence. */
  assessed: number;
}

const isTaught = ({ taught }: Coverage) => taught.length > 0;
const isAssessed = ({ assessed, scored }: Coverage) => assessed > 0 || scored.length > 0;
const isPlanned = ({ planned, unscored }: Coverage) => planned.length + unscored.length > 0;

/** A standard can be in several of these. */
export const COVERAGE_STATES = [
  { id: 'taught', name: 'Taught', tone: 'info', holds: isTaught },
  { id: 'planned', name: 'Planned', tone: 'neutral', holds: isPlanned },
  { id: 'assessed', name: 'Assessed', tone: 'success', holds: isAssessed },
  {
    id: 'unassessed',
    name: 'Taught, not assessed',
    tone: 'warning',
    holds: (each: Coverage) => isTaught(each) && !isAssessed(each),
  },
  {
    id: 'untouched',
    name: 'Not yet touched',
    tone: 'warning',
    holds: (each: Coverage) => ![isTaught, isPlanned, isAssessed].some((holds) => holds(each)),
  },
] as const;

function byTag<Item>(items: Item[], tagsOf: (item: Item) => { id: string }[]) {
  const found = new Map<string, Item[]>();
  for (const item of items) {
    for (const id of new Set(tagsOf(item).map((tag) => tag.id))) {
      found.set(id, [...(found.get(id) ?? []), item]);
    }
  }
  return (standardId: string) => found.get(standardId) ?? [];
}

export function coverageOf(
  records: Records,
  { classId, levels }: { classId: string; levels: ClassLevels },
  standards: readonly Standard[],
  today: string,
): Coverage[] {
  const lessons = rowsOfClass(records, 'lesson', classId);
  lessons.sort((a, b) => a.date.localeCompare(b.date));
  const lessonsFor = byTag(lessons, (lesson) => lesson.standards ?? []);
  const workFor = byTag(workOfClass(records, classId), tagsOfWork);

  return standards.map((standard) => {
    const { standardId } = standard;
    const results = resultsIn(levels, standardId).filter(({ result }) => result.evidence.length);
    const pieces = results.flatMap(({ result }) => result.evidence);
    const scoredIds = new Set(pieces.map(({ work }) => work?.assignmentId));
    return {
      standard,
      isInClass: levels.standards.some((each) => each.standardId === standardId),
      taught: lessonsFor(standardId).filter(({ date }) => date <= today),
      planned: lessonsFor(standardId).filter(({ date }) => date > today),
      scored: workFor(standardId).filter(({ id }) => scoredIds.has(id)),
      unscored: workFor(standardId).filter(({ id }) => !scoredIds.has(id)),
      assessed: results.filter(({ standing }) => isAttending(standing, today)).length,
    };
  });
}

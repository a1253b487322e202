// The parts of the finals that an edit changes: in words, and beside what others have saved there.
import { isObject, isSameValue, nameInWords, valueInWords, type Values } from '@/lib/values';
import type { CarriedTerm, FinalMark } from '../gradebook/course';
import { MARK_NAMES } from '../gradebook/shownGrade';
import type { Edit } from './edits';
import {
  changedParts,
  finalsIn,
  setOver,
  valuesOfPart,
  withParts,
  type FinalPart,
} from './joinFinals';
import type { Records } from './records';

/** If the edit does not say what it saw, these are all the parts that it fills. */
function partsAtStake({ seen, set }: Edit): FinalPart[] {
  return changedParts(finalsIn(seen), finalsIn(set));
}

/** Whether the record has a third value in a part that the edit changes. */
export function hasNewerFinals(record: Values, edit: Edit): boolean {
  return partsAtStake(edit).some((part) => {
    const isLike = (values?: Values) =>
      isSameValue(valuesOfPart(finalsIn(record), part), valuesOfPart(finalsIn(values), part));
    return !isLike(edit.seen) && !isLike(edit.set);
  });
}

/** The edit's `set`, with the record's present values in the parts that it changes. */
export function presentAtStake(record: Values | undefined, edit: Edit): Values {
  if (!record || !edit.set?.finals || !edit.seen?.finals) return {};
  return { finals: withParts(finalsIn(edit.set), partsAtStake(edit), finalsIn(record)) };
}

/** Narrows two edits that met on the server, so that each changes only what the two disagree on. */
export function inDispute(mine: Edit, theirs: Edit): [mine: Edit, theirs: Edit] {
  if (!mine.seen?.finals || !theirs.set?.finals) return [mine, theirs];
  const withoutBlanks = (values?: Values) => withParts(finalsIn(values), [], []);
  const hers = { finals: withoutBlanks(setOver(theirs.set, mine)) };
  const others = { finals: withoutBlanks(theirs.set) };
  return [
    { ...mine, set: { ...mine.set, ...hers }, seen: others },
    { ...theirs, set: { ...theirs.set, ...others }, seen: hers },
  ];
}

function partInWords(values: Values): string {
  if ('percent' in values) {
    const { mark, percent } = values as { mark: FinalMark | null; percent: number | null };
    if (mark) return `final grade: ${MARK_NAMES[mark]}`;
    return `final grade: ${percent === null ? 'as calculated' : `${percent}%`}`;
  }
  if (isObject(values.carried)) {
    const { className, held } = values.carried as CarriedTerm;
    return `grade: carried from ${className}${held ? ', with held work' : ''}`;
  }
  const [field = '', value] = Object.entries(values)[0] ?? [];
  return `${nameInWords(field).toLowerCase()}: ${valueInWords(value)}`;
}

/** A line for each part that `about` changes, such as 'Fall comment: Works hard.' */
export function finalsInWords(records: Records, edit: Edit, about: Edit): string {
  const terms = records.class[records.enrollment[edit.id]?.classId ?? '']?.calendar?.terms;
  const nameOf = (term: unknown) =>
    term === null ? 'Whole course' : (terms?.find(({ id }) => id === term)?.name ?? 'Term');
  const lines = partsAtStake(about).map(
    (part) => `${nameOf(part.term)} ${partInWords(valuesOfPart(finalsIn(edit.set), part))}`,
  );
  return lines.join('\n') || 'Finals: none';
}

// Changes a sample set, and carries that into the classes' copies, as the server does.
import { selectClasses } from '@/domain/classes/roster';
import { standingsIn } from '@/domain/gradebook/gradebook';
import { update } from '@/domain/records/edits';
import type { Records, Schemas } from '@/domain/records/records';
import { lockedTerms } from '@/domain/schedule/calendar';
import { standardsOfClass, type ClassStandard } from '@/domain/standards/classStandards';
import { asStandard, everyNode, outlineOf, type LibraryStandard } from '@/domain/standards/outline';
import { masteryInWords, standardResult, standardsBook } from '@/domain/standards/results';
import { levelName, type Scale } from '@/domain/standards/scale';
import { standardLabel } from '@/domain/standards/tags';
import { isSameValue } from '@/lib/values';
import type { Demo } from './answer';
import { refusal, sampleSets, type SampleSet } from './sampleLibrary';
import { recordsOf, save } from './schoolRecords';

/** Keeps the cut-offs and the mastery level. A scale of another size keeps its names too. */
function withNamesOf(model: Scale, scale: Scale): Scale {
  if (model.levels.length !== scale.levels.length) return scale;
  const levels = scale.levels.map(({ from }, place) => ({
    name: levelName(model, place + 1),
    from,
  }));
  return { ...scale, levels };
}

/** The open classes that have any of the set's standards, and how each stands to the scale `next`. */
function holdersOf(records: Records, set: SampleSet, next: Scale) {
  const ids = new Set(set.standards.map(({ id }) => id));
  return selectClasses(records)
    .map((each) => {
      const copies = standardsOfClass(records, each.id).filter((it) => ids.has(it.standardId));
      const hasOtherFigures = copies.some((it) => !isSameValue(withNamesOf(next, it.scale), next));
      return {
        ...each,
        copies,
        isBehind: copies.some(({ scale }) => !isSameValue(scale, next)),
        isHeld: hasOtherFigures && lockedTerms(each).length > 0,
      };
    })
    .filter(({ copies }) => copies.length > 0);
}

export function onOlderScales(demo: Demo, set: SampleSet): Schemas['ClassOnOlderScale'][] {
  return holdersOf(recordsOf(demo), set, set.details.scale)
    .filter(({ isBehind }) => isBehind)
    .map(({ name, isHeld }) => ({ name, obstacle: isHeld ? 'lockedTerm' : null }));
}

/** The classes' copies of standards that are in no set, such as those of a deleted one. */
export function strayCopies(demo: Demo): ClassStandard[] {
  const records = recordsOf(demo);
  const inSets = new Set(sampleSets.flatMap(({ standards }) => standards.map(({ id }) => id)));
  return selectClasses(records)
    .flatMap(({ id }) => standardsOfClass(records, id))
    .filter(({ standardId }) => !inSets.has(standardId));
}

/** Puts each standard before those under it. Siblings keep their order. */
export function arranged(
  standards: LibraryStandard[],
  parentId: string | null = null,
): LibraryStandard[] {
  const siblings = standards.filter((each) => each.parentId === parentId);
  return siblings.flatMap((each) => [each, ...arranged(standards, each.id)]);
}

export function revise(
  demo: Demo,
  set: SampleSet,
  next: Partial<Pick<SampleSet, 'details' | 'standards'>> & { catchUp?: boolean | null },
) {
  const { details = set.details, standards = set.standards } = next;
  const isPreviewed = Boolean(next.catchUp) || !isSameValue(details.scale, set.details.scale);
  Object.assign(set, { details, standards: arranged(standards) });
  const nodes = everyNode(outlineOf(set.standards, () => true));
  const edits = holdersOf(recordsOf(demo), set, details.scale).flatMap(({ copies, isHeld }) =>
    copies.flatMap((copy) => {
      const node = nodes.find(({ item }) => item.id === copy.standardId);
      const taken = isHeld ? withNamesOf(details.scale, copy.scale) : details.scale;
      const scale = isPreviewed ? taken : copy.scale;
      return node ? [update('classStandard', copy.id, asStandard(node, scale))] : [];
    }),
  );
  save(demo, ...edits);
}

/** Null if the set has this scale already, unless classes on older ones are to catch up. */
export function scalePreview(
  demo: Demo,
  set: SampleSet,
  { details: { scale }, catchUp }: Schemas['StandardSetReplacement'],
): Schemas['ScalePreview'] | null {
  if (!catchUp && isSameValue(scale, set.details.scale)) return null;
  const records = recordsOf(demo);
  const holders = holdersOf(records, set, scale).filter(({ isBehind }) => isBehind);
  const size = set.details.scale.levels.length;

  const examples = holders.flatMap(({ id, name, copies, isHeld }) => {
    const book = standardsBook(records, id);
    return standingsIn(records, id).flatMap((standing) => {
      const assessed = copies.filter(
        (copy) => standardResult(book, standing, copy).evidence.length > 0,
      );
      if (assessed.length > 0 && scale.levels.length !== size) {
        throw refusal(
          `The scale must keep its ${size} levels, because ${name} has evidence on this set.`,
          'scale',
        );
      }
      const words = (copy: ClassStandard) =>
        `${standardLabel(copy)}: ${masteryInWords(standardResult(book, standing, copy))}`;
      const figure = (copy: ClassStandard) => standardResult(book, standing, copy).mastery?.value;
      const moved = assessed.filter((copy) => figure(copy) !== figure({ ...copy, scale }));
      if (isHeld || moved.length === 0) return [];
      const before = moved.map(words).join('; ');
      const after = moved.map((copy) => words({ ...copy, scale })).join('; ');
      return { className: name, studentName: standing.student.name, before, after };
    });
  });
  const locked = holders.filter(({ isHeld }) => isHeld);
  return {
    following: holders.length - locked.length,
    heldBack: locked.map(({ name }) => ({ name, obstacle: 'lockedTerm' })),
    archived: 0,
    grades: { count: examples.length, examples },
  };
}

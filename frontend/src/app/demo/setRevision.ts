// Changes a sample set, and carries that into the classes' copies, as the server does.
import { selectClasses } from '@/domain/classes/roster';
import { standingsIn } from '@/domain/gradebook/gradebook';
import { update } from '@/domain/records/edits';
import type { Records, Schemas } from '@/domain/records/records';
import { lockedTerms } from '@/domain/schedule/calendar';
import { standardsOfClass } from '@/domain/standards/classStandards';
import { asStandard, everyNode, outlineOf, type LibraryStandard } from '@/domain/standards/outline';
import { masteryInWords, standardResult, standardsBook } from '@/domain/standards/results';
import type { Scale } from '@/domain/standards/scale';
import { standardLabel } from '@/domain/standards/tags';
import { isSameValue } from '@/lib/values';
import type { Demo } from './answer';
import { refusal, type SampleSet } from './sampleLibrary';
import { recordsOf, save } from './schoolRecords';

/** The open classes that have any of the set's standards, each with its copies of those. */
function holdersOf(records: Records, set: SampleSet) {
  const ids = new Set(set.standards.map(({ id }) => id));
  return selectClasses(records)
    .map((each) => ({
      ...each,
      isLocked: lockedTerms(each).length > 0,
      copies: standardsOfClass(records, each.id).filter(({ standardId }) => ids.has(standardId)),
    }))
    .filter(({ copies }) => copies.length > 0);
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
  next: Partial<Pick<SampleSet, 'details' | 'standards'>>,
) {
  const { details = set.details, standards = set.standards } = next;
  const isNewScale = !isSameValue(details.scale, set.details.scale);
  Object.assign(set, { details, standards: arranged(standards) });
  const nodes = everyNode(outlineOf(set.standards, () => true));
  const edits = holdersOf(recordsOf(demo), set).flatMap(({ copies, isLocked }) =>
    copies.flatMap((copy) => {
      const node = nodes.find(({ item }) => item.id === copy.standardId);
      const scale = isNewScale && !isLocked ? details.scale : copy.scale;
      return node ? [update('classStandard', copy.id, asStandard(node, scale))] : [];
    }),
  );
  save(demo, ...edits);
}

/** Null if the set has this scale already. */
export function scalePreview(
  demo: Demo,
  set: SampleSet,
  scale: Scale,
): Schemas['ScalePreview'] | null {
  if (isSameValue(scale, set.details.scale)) return null;
  const records = recordsOf(demo);
  const holders = holdersOf(records, set);
  const size = set.details.scale.levels.length;

  const examples = holders.flatMap(({ id, name, copies, isLocked }) => {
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
      const words = (copy: (typeof copies)[number]) =>
        `${standardLabel(copy)}: ${masteryInWords(standardResult(book, standing, copy))}`;
      const moved = assessed.filter((copy) => words(copy) !== words({ ...copy, scale }));
      if (isLocked || moved.length === 0) return [];
      const before = moved.map(words).join('; ');
      const after = moved.map((copy) => words({ ...copy, scale })).join('; ');
      return { className: name, studentName: standing.student.name, before, after };
    });
  });
  const locked = holders.filter(({ isLocked }) => isLocked);
  return {
    following: holders.length - locked.length,
    heldBack: locked.map(({ name }) => ({ name, obstacle: 'lockedTerm' })),
    archived: 0,
    grades: { count: examples.length, examples },
  };
}

// Works out what an edit of one assignment changes in another section's copy.
import { capitalize } from '@/lib/text';
import { isBlank, isSameValue } from '@/lib/values';
import { categoryName, categoryOf, rulesOf } from '../../grading/rules';
import type { Fields, Schemas } from '../../records/records';
import type { Rubric } from '../../rubrics/marks';
import type { StandardTag } from '../../standards/tags';
import { categoryLike } from './copies';
import type { Section } from './sections';

export type Changes = Partial<Fields<'assignment'>>;
type Attachment = Schemas['Attachment'];

/** A value that a section has for itself, and that the edit would replace. */
export interface OwnValue {
  field: string;
  /** Such as 'its own points, 25'. */
  words: string;
}

export interface Spread {
  changes: Changes;
  own: OwnValue[];
  /** The name of the edit's new category, if the section has none like it. */
  lacksCategory?: string;
}

const PLAIN_FIELDS = [
  'title',
  'type',
  'totalPoints',
  'instructions',
  'held',
  'neverDrop',
  'rubric',
] as const;

function inWords(field: (typeof PLAIN_FIELDS)[number], value: unknown): string {
  if (field === 'totalPoints') return `its own points, ${String(value)}`;
  if (field === 'type') return `its own type, ${capitalize(String(value))}`;
  if (field === 'rubric') return `its own rubric, “${(value as Rubric).title}”`;
  return `its own ${field}, “${String(value)}”`;
}

/**
 * Only what `edit` changes in `source` spreads. A value that the section has for itself stays, unless
 * its field is among `replaced`. The due date is left to `movedDueDate`.
 */
export function spreadTo(
  section: Section,
  source: Section,
  edit: Changes,
  replaced: readonly string[] = [],
): Spread {
  const [copy, before] = [section.assignment, source.assignment];
  const changes: Changes = {};
  const own: OwnValue[] = [];

  for (const field of PLAIN_FIELDS) {
    const isChanged = field in edit && !isSameValue(edit[field], before[field]);
    if (!isChanged || isSameValue(copy[field], edit[field])) continue;
    const isOwn = !isBlank(copy[field]) && !isSameValue(copy[field], before[field]);
    if (isOwn) own.push({ field, words: inWords(field, copy[field]) });
    if (!isOwn || replaced.includes(field)) Object.assign(changes, { [field]: edit[field] });
  }

  if (edit.attachments) {
    const kept = copy.attachments ?? [];
    const attachments = withSameChanges(kept, before.attachments ?? [], edit.attachments);
    if (!isSameValue(attachments, kept)) changes.attachments = attachments;
  }

  if (edit.standards) {
    const kept = copy.standards ?? [];
    const standards = withSameTags(kept, before.standards ?? [], edit.standards);
    if (!isSameValue(standards, kept)) changes.standards = standards;
  }

  const { category, ownCategory, lacksCategory } = categoryAfter(section, source, edit, replaced);
  if (categoryOf({ ...copy, ...changes }) !== category) changes.category = category;
  return { changes, own: [...own, ...(ownCategory ? [ownCategory] : [])], lacksCategory };
}

/** Compares the categories that the work counts in, since a new type can change that too. */
function categoryAfter(
  section: Section,
  source: Section,
  edit: Changes,
  replaced: readonly string[],
) {
  const present = categoryOf(section.assignment);
  const [from, to] = [categoryOf(source.assignment), categoryOf({ ...source.assignment, ...edit })];
  const like = (id: string) => categoryLike(section.inClass, source.inClass, id);
  const wanted = like(to);
  if (from === to || wanted === present) return { category: present };
  if (!wanted)
    return { category: present, lacksCategory: categoryName(rulesOf(source.inClass), to) };
  if (like(from) === present) return { category: wanted };

  const words = `its own category, ${categoryName(rulesOf(section.inClass), present)}`;
  return {
    category: replaced.includes('category') ? wanted : present,
    ownCategory: { field: 'category', words },
  };
}

/** As `withSameChanges`. A tag is the same by its id, whatever its wording. */
function withSameTags(own: StandardTag[], before: StandardTag[], after: StandardTag[]) {
  const has = (tags: StandardTag[], { id }: StandardTag) => tags.some((tag) => tag.id === id);
  const kept = own.filter((tag) => has(after, tag) || !has(before, tag));
  return [...kept, ...after.filter((tag) => !has(before, tag) && !has(kept, tag))];
}

/** Makes in `own` the additions and removals that turned `before` into `after`. */
function withSameChanges(own: Attachment[], before: Attachment[], after: Attachment[]) {
  if (isSameValue(own, before)) return after;
  const has = (list: Attachment[], one: Attachment) => list.some((each) => isSameValue(each, one));
  const kept = own.filter((each) => has(after, each) || !has(before, each));
  const isKept = ({ url, fileId }: Attachment) =>
    kept.some((each) => each.url === url && each.fileId === fileId);
  return [...kept, ...after.filter((each) => !has(before, each) && !isKept(each))];
}

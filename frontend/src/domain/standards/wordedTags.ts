// A tag keeps the wording of the day on which it was made. A class's copy has today's.
import { live } from '../records/live';
import type { Records } from '../records/records';
import type { StandardTag } from './tags';

/** Prefers this class's copy, then that of any open class. A tag with no copy stays as it is. */
export function wordedTags(
  records: Records,
  tags: readonly StandardTag[] = [],
  classId?: string | null,
): StandardTag[] {
  return tags.map((tag) => {
    const copies = live(records, 'classStandard').filter((it) => it.standardId === tag.id);
    const copy = copies.find((it) => it.classId === classId) ?? copies[0];
    return copy ? { id: tag.id, code: copy.code ?? null, name: copy.name } : tag;
  });
}

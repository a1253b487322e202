// Warns before a class gets two standards with one code, which would look alike in its grid.
import { selectClasses } from '../classes/roster';
import type { Records } from '../records/records';
import { standardsOfClass } from './classStandards';
import type { StandardTag } from './tags';

const MOST_NAMED = 3;

function firstFew(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Without `classIds`, all her classes are checked. Null if no class would get a code twice. */
export function sameCodeWarning(
  records: Records,
  adding: readonly Pick<StandardTag, 'id' | 'code'>[],
  classIds?: readonly string[],
): string | null {
  if (adding.length === 0) return null;
  const clashes = selectClasses(records)
    .filter(({ id }) => classIds?.includes(id) ?? true)
    .map(({ id, name }) => {
      const held = standardsOfClass(records, id);
      const codes = adding
        .filter((tag) => !held.some(({ standardId }) => standardId === tag.id))
        .flatMap(({ code }) => (code && held.some((each) => each.code === code) ? code : []));
      return { name, codes };
    })
    .filter(({ codes }) => codes.length > 0);
  if (clashes.length === 0) return null;
  const names = firstFew(clashes.map(({ name }) => name));
  const codes = firstFew([...new Set(clashes.flatMap((each) => each.codes))]);
  const has = clashes.length === 1 ? 'has' : 'have';
  return `${names} already ${has} another ${codes}. A second one gets its own column, without the first one’s evidence.`;
}

// Gives a class its copies of the standards that a form has tagged, so that they are there offline.
// The server adds a missing copy by itself, but it does not take one out of the trash.
//
//   const copiesFor = useClassCopies();
//   save(...copiesFor(classId, values.standards), update('assignment', id, values));
//
// When a record is edited, pass its old tags as the third argument. Then saving it does not bring
// back a standard that was removed from the class on purpose.
import { ownChoices } from '@/domain/standards/choices';
import { addToClass } from '@/domain/standards/classStandards';
import type { Standard, StandardTag } from '@/domain/standards/tags';
import { useReadRecords } from '@/sync/hooks';

/** A tag has no scale, so what was picked from the library is kept until the form is saved. */
const picked = new Map<string, Standard>();

export function rememberPicked(standards: readonly Standard[]): void {
  for (const standard of standards) picked.set(standard.standardId, standard);
}

/** A tag whose standard this browser does not know gives no edit, and is left to the server. */
export function useClassCopies() {
  const readRecords = useReadRecords();
  return (
    classId: string,
    tags: readonly StandardTag[] = [],
    before: readonly StandardTag[] = [],
  ) => {
    const records = readRecords();
    const own = ownChoices(records).map(({ standard }) => standard);
    const standards = tags
      .filter((tag) => !before.some(({ id }) => id === tag.id))
      .flatMap(({ id }) => picked.get(id) ?? own.find((each) => each.standardId === id) ?? []);
    return addToClass(records, classId, standards);
  };
}

// What a change to one of the teacher's own skills means for the classes that use it.
import { update, type Edit } from '@/domain/records/edits';
import { live } from '@/domain/records/live';
import type { Fields, Records } from '@/domain/records/records';

/** Those of her open classes. An archived class keeps the wording that it was graded by. */
export function copiesOfSkill(records: Records, skillId: string) {
  return live(records, 'classStandard').filter(({ standardId }) => standardId === skillId);
}

export function rewordSkill(
  records: Records,
  skillId: string,
  changed: Partial<Fields<'skill'>>,
): Edit[] {
  const { category, ...words } = changed;
  const copied = { ...words, ...(category && { strand: category }) };
  const copies = copiesOfSkill(records, skillId);
  return [
    update('skill', skillId, changed),
    ...copies.map(({ id }) => update('classStandard', id, copied)),
  ];
}

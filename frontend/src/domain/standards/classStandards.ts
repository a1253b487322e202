// A class's copies of the standards that it uses. Mirrors src/records/standards/class_standard.rs.
import { v5 } from 'uuid';
import { compareText } from '@/lib/text';
import { create, restore, type Edit } from '../records/edits';
import { rowsOfClass } from '../records/live';
import type { Fields, Records, Row } from '../records/records';
import { SKILL_SCALE } from './scale';
import type { Standard } from './tags';

export type ClassStandard = Row<'classStandard'> & Standard;

/** By code, and then those without one by name. It also reads an archived class. */
export function standardsOfClass(records: Records, classId: string): ClassStandard[] {
  return rowsOfClass(records, 'classStandard', classId)
    .map((row) => ({ scale: SKILL_SCALE, ...row }))
    .sort(compareStandards);
}

export function compareStandards(a: Standard, b: Standard): number {
  const byCode = a.code && b.code ? compareText(a.code, b.code) : Number(!a.code) - Number(!b.code);
  return byCode || compareText(a.name, b.name);
}

export function skillAsStandard(skill: Fields<'skill'> & { id: string }): Standard {
  const { id, name, description, category } = skill;
  return { standardId: id, code: null, name, description, strand: category, scale: SKILL_SCALE };
}

/**
 * The edits that give the class these standards, out of the trash if need be. The server adds a
 * tagged standard by itself; with these edits it is there offline too.
 */
export function addToClass(
  records: Records,
  classId: string,
  standards: readonly Standard[],
): Edit[] {
  const copies = Object.values(records.classStandard).filter((copy) => copy.classId === classId);
  const distinct = new Map(standards.map((standard) => [standard.standardId, standard]));
  return [...distinct.values()].flatMap(({ standardId, name, scale, ...rest }) => {
    const copy = copies.find((each) => each.standardId === standardId);
    if (copy) return copy.deletedAt ? restore('classStandard', copy.id) : [];
    const { code = null, description = null, strand = null } = rest;
    const fields = { classId, standardId, code, name, description, strand, scale };
    return create('classStandard', fields, v5(standardId, classId));
  });
}

// What a contact's relationship, which is free text, says about her.
const PARENT = /^(mother|father|mom|dad|parent|(legal )?guardian|parent ?(\/|or) ?guardian)$/i;

/** A neighbor or an aunt may be a contact too, so only these are invited without being picked. */
export function isParentOrGuardian(relationship: string | null | undefined): boolean {
  return PARENT.test(relationship?.trim() ?? '');
}

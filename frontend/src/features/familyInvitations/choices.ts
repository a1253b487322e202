// Which of an adult's children her invitation covers. Its holder sees each one's whole record.
import { isParentOrGuardian } from '@/domain/contacts/relationships';
import { matches } from '@/lib/text';
import type { Adult, Child } from './api';

/** The ids of the children whom the administrator has checked, for the adults whom she has changed. */
export type Choices = ReadonlyMap<string, string[]>;

/**
 * The server gives one invitation all the children of whom the roster makes her a guardian, or none.
 * So if one of those is left out, all are.
 */
function withoutPartOfRoster({ children }: Adult, isWanted: (child: Child) => boolean): Child[] {
  const hasRoster = children.filter(({ isOnRoster }) => isOnRoster).every(isWanted);
  return children.filter((child) => (child.isOnRoster ? hasRoster : isWanted(child)));
}

/** Those of whom she is a parent or guardian, with no custody note, and whom she may pick up. */
export function ownChildren(adult: Adult): Child[] {
  return withoutPartOfRoster(
    adult,
    (child) =>
      !child.hasCustodyNote &&
      child.mayPickUp !== false &&
      (child.isOnRoster || isParentOrGuardian(child.relationship)),
  );
}

export function checkedChildren(adult: Adult, choices: Choices): Child[] {
  const chosen = choices.get(adult.id);
  if (chosen) return withoutPartOfRoster(adult, ({ id }) => chosen.includes(id));
  return adult.invitedUntil ? [] : ownChildren(adult);
}

/** Her children after a click on one. */
export function toggled(adult: Adult, checked: Child[], clicked: Child): Child[] {
  const changes = (child: Child) => child === clicked || (child.isOnRoster && clicked.isOnRoster);
  return adult.children.filter((child) => checked.includes(child) !== changes(child));
}

export interface Filters {
  search: string;
  gradeLevel: string;
  language: string;
  /** 'uninvited', 'invited', or empty for both. */
  show: string;
}

export function isShown(adult: Adult, { search, gradeLevel, language, show }: Filters): boolean {
  const { name, email, children, invitedUntil } = adult;
  if (gradeLevel && !children.some((child) => child.gradeLevel === gradeLevel)) return false;
  if (language && adult.language !== language) return false;
  if (show === (invitedUntil ? 'uninvited' : 'invited')) return false;
  return !search || matches(search, name, email, ...children.map((child) => child.name));
}

/** The adults who would be invited, each with only the children who are checked. */
export function inviteesAmong(adults: Adult[], choices: Choices): Adult[] {
  return adults
    .map((adult) => ({ ...adult, children: checkedChildren(adult, choices) }))
    .filter(({ children }) => children.length > 0);
}

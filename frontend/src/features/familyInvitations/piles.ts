// Sorts family slips for handing out: by grade level, then by the child who takes each home.
import { GRADE_LEVELS, gradeLevelName } from '@/domain/classes/gradeLevels';
import { compareText } from '@/lib/text';
import type { Child, Invitation } from './api';

export interface Pile {
  title: string;
  slips: (Invitation & { carrier: Child })[];
}

/** The child in the grade level that is being invited, or else the oldest. */
function carrierAmong(children: Child[], invitedLevel: string): Child | undefined {
  const rank = ({ gradeLevel }: Child) => (gradeLevel ? GRADE_LEVELS.indexOf(gradeLevel) : -1);
  const oldestFirst = children.toSorted((left, right) => rank(right) - rank(left));
  return oldestFirst.find(({ gradeLevel }) => gradeLevel === invitedLevel) ?? oldestFirst[0];
}

export function pilesOf(invitations: Invitation[], invitedLevel: string): Pile[] {
  const slips = invitations
    .flatMap((invitation) => {
      const carrier = carrierAmong(invitation.adult.children, invitedLevel);
      return carrier ? { ...invitation, carrier } : [];
    })
    .sort(
      (left, right) =>
        compareText(left.carrier.name, right.carrier.name) ||
        compareText(left.carrier.id, right.carrier.id),
    );
  return [...GRADE_LEVELS, null]
    .map((level) => ({
      title: level ? gradeLevelName(level) : 'No grade level',
      slips: slips.filter(({ carrier }) => carrier.gradeLevel === level),
    }))
    .filter((pile) => pile.slips.length > 0);
}

// Who is ready for each of the school's sign-in rules, and whom a new rule would affect.
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import type { Provider, Rules, StaffMember } from './api';

export type TwoStepRule = Schemas['SecondFactorRule'];
export type LinkState = 'linked' | 'linksAtSignIn' | 'needsInvitation';

/** The server finds an unlinked account by its address, which must be in a listed domain. */
export function linkStateOf({ email, linkedEmail }: StaffMember, { domains }: Provider): LinkState {
  if (linkedEmail) return 'linked';
  const domain = email.slice(email.lastIndexOf('@') + 1).toLowerCase();
  return domains.includes(domain) ? 'linksAtSignIn' : 'needsInvitation';
}

export function mustHaveTwoStep(member: StaffMember, rule: TwoStepRule): boolean {
  return rule === 'staff' || (rule === 'administrators' && may(member, 'administer'));
}

/** Those who have no two-step verification, and whom `next` newly requires to have it. */
export function signedOutBy(next: TwoStepRule, { staff, secondFactorRule }: Rules): StaffMember[] {
  return staff
    .filter(({ hasSecondFactor }) => !hasSecondFactor)
    .filter((each) => mustHaveTwoStep(each, next) && !mustHaveTwoStep(each, secondFactorRule));
}

/** The provider's domains whose members get a teacher's account with no invitation. */
export function openDomains(
  { domains }: Provider,
  { registration, allowedDomains = [] }: Schemas['SchoolSettings']['school'],
): string[] {
  if (registration === 'invitation') return [];
  if (registration === 'anyone') return domains;
  return domains.filter((domain) => allowedDomains.includes(domain));
}

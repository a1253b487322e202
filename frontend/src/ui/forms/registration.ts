// The rules of the fields that setup and the school's settings share.
import { z } from 'zod';
import { optionalText, requiredText } from './rules';

export const REGISTRATION = [
  { value: 'anyone', label: 'Anyone who can reach this address' },
  { value: 'domains', label: 'Staff with a school email address, and parents' },
  { value: 'invitation', label: 'Nobody without an invitation' },
] as const;

export const DOMAIN_RULE =
  'The domains bind staff only: a parent may use any address. Each signs in once they confirm the address, or an administrator approves them.';
export const DOMAINS_HINT = 'Separate several with commas: school.org, district.org';

export const schoolBasicsRules = {
  schoolName: requiredText('School name'),
  publicUrl: requiredText('Public address'),
  registration: z.enum(REGISTRATION.map(({ value }) => value)),
  allowedDomains: optionalText(),
};

export function splitDomains(typed: string): string[] {
  return typed.split(/[\s,;]+/).filter(Boolean);
}

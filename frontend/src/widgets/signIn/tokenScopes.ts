// What an API token may do, in plain words. Mirrors src/accounts/api_tokens/scope.rs in the server.
import { may, type Ability, type Role } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';

export type Scope = Schemas['TokenScope'];

export const SCOPES: Record<Scope, { words: string; needs: Ability }> = {
  roster: { words: 'Import the roster', needs: 'keepRecords' },
  directory: { words: 'Read the school’s students, contacts and classes', needs: 'keepRecords' },
  attendance: { words: 'Read the school’s attendance', needs: 'keepRecords' },
  reports: { words: 'Read the school’s reports', needs: 'administer' },
  readClasses: { words: 'Read own classes and students’ records', needs: 'teach' },
  writeClasses: { words: 'Read and change own classes and students’ records', needs: 'teach' },
};

export function scopesFor(role: Role): Scope[] {
  return (Object.keys(SCOPES) as Scope[]).filter((scope) => may({ role }, SCOPES[scope].needs));
}

/** The server says only that a token is paused. If its owner's role is not why, her sign-in is. */
export function whyPaused(scopes: Scope[], role: Role): string {
  const barred = scopes.filter((scope) => !scopesFor(role).includes(scope));
  if (barred.length === 0) return 'It works again once its owner signs in as the school requires.';
  const words = barred.map((scope) => SCOPES[scope].words).join(' · ');
  return `Its owner’s role no longer allows this: ${words}`;
}

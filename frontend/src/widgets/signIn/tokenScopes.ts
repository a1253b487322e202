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

// The demo school's sign-in rules and API tokens. It has no identity provider.
import { RequestError } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import type { DemoAnswers } from '../answer';
import { accounts, audit, hoursFromNow } from '../sampleStaff';

const TWO_STEP_RULES: Record<Schemas['SecondFactorRule'], string> = {
  optional: 'optional',
  administrators: 'required of administrators',
  staff: 'required of all staff',
};

let secondFactorRule: Schemas['SecondFactorRule'] = 'optional';

const office = accounts.find(({ role }) => role === 'office');

let tokens: Schemas['OwnedApiToken'][] = [
  {
    ownerId: office?.id ?? '',
    ownerName: PERSONA_NAMES.office,
    ownerEmail: office?.email ?? '',
    token: {
      id: 'nightly-roster',
      name: 'Nightly roster (sample)',
      scopes: ['roster'],
      createdAt: hoursFromNow(-30 * 24),
      expiresAt: hoursFromNow(300 * 24),
      lastUsedAt: hoursFromNow(-9),
      isPaused: false,
    },
  },
];

export default {
  'GET /api/admin/sign-in': () => ({
    provider: null,
    providerRequired: false,
    redirectAddress: 'https://toolkit.school.example/api/auth/oidc/callback',
    secondFactorRule,
    staff: accounts
      .filter((account) => account.status === 'active' && may(account, 'workAtSchool'))
      .map((account) => ({ ...account, linkedEmail: null })),
  }),

  'PATCH /api/admin/sign-in': ({ body }) => {
    if (body.providerRequired) throw new RequestError('The demo has no single sign-on.');
    secondFactorRule = body.secondFactorRule ?? secondFactorRule;
    const detail = `two-step verification is ${TWO_STEP_RULES[secondFactorRule]}`;
    audit('settingsChanged', { detail });
  },

  'GET /api/admin/tokens': () => tokens,

  'DELETE /api/admin/tokens/{id}': ({ path }) => {
    const revoked = tokens.find(({ token }) => token.id === path.id);
    tokens = tokens.filter((each) => each !== revoked);
    audit('apiTokenChanged', { accountName: revoked?.ownerName, detail: 'Revoked' });
  },
} satisfies DemoAnswers;

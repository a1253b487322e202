// The demo's ways to sign in. A secret needs a real account, so the demo does not answer the routes
// that set up an authenticator app or make a token.
import type { DemoAnswers } from '../answer';

export default {
  'GET /api/auth/methods': () => ({
    hasPassword: true,
    linkedEmail: null,
    providerRequired: false,
    secondFactor: null,
    secondFactorRequired: false,
    // There is no password to ask for.
    isConfirmed: true,
  }),

  'GET /api/auth/tokens': () => [],
} satisfies DemoAnswers;

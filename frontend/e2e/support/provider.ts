// A real OpenID Connect provider on this machine, which stands in for the school's.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import Provider from 'oidc-provider';
import { schoolTest } from './school';

export const SCHOOL_DOMAIN = 'school.test';
const CLIENT = { client_id: 'toolkit', client_secret: 'a secret for tests' };
const HOUR = 3600;

const LOGIN_PAGE = `<!doctype html><html lang="en"><title>School sign-in</title>
<form method="post"><label>School address <input name="email" autofocus></label>
<button>Continue</button></form></html>`;

interface Person {
  sub: string;
  email: string;
  name: string;
  email_verified: boolean;
  isSuspended: boolean;
}

function newProvider(issuer: string, serverUrl: string, people: Person[]) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${serverUrl}/api/auth/oidc/callback`] }],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    // Its own pages load a font from another site.
    features: { devInteractions: { enabled: false } },
    renderError: (context, { error }) => void (context.body = error),
    ttl: { AccessToken: HOUR, Grant: HOUR, IdToken: HOUR, Interaction: HOUR, Session: HOUR },
    findAccount(_context, sub) {
      const person = people.find((each) => each.sub === sub);
      return person && { accountId: sub, claims: () => person };
    },
    // A school grants its own apps their scopes, so nobody is asked to consent. Someone who is
    // suspended has no grant, which sends her to `interact` even while she is signed in here.
    async loadExistingGrant({ oidc }) {
      const { accountId } = oidc.session;
      if (people.some((each) => each.sub === accountId && each.isSuspended)) return undefined;
      const grant = new oidc.provider.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope('openid email profile');
      await grant.save();
      return grant;
    },
  });
}

export async function startProvider() {
  const people: Person[] = [];
  let provider: Provider | undefined;

  async function interact(request: IncomingMessage, response: ServerResponse) {
    const finish = (result: object) => provider.interactionFinished(request, response, result);
    const { prompt } = await provider.interactionDetails(request, response);
    if (prompt.name !== 'login') return finish({ error: 'access_denied' });
    if (request.method === 'GET') {
      return response.setHeader('Content-Type', 'text/html').end(LOGIN_PAGE);
    }
    const email = new URLSearchParams(await text(request)).get('email');
    const person = people.find((each) => each.email === email && !each.isSuspended);
    return finish(person ? { login: { accountId: person.sub } } : { error: 'access_denied' });
  }

  const listener = createServer((request, response) => {
    if (!provider) response.writeHead(503).end();
    else if (!request.url?.startsWith('/interaction/')) provider.callback()(request, response);
    else interact(request, response).catch(() => response.writeHead(400).end('Start again.'));
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const issuer = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;

  return {
    issuer,
    /** For `startServer`. */
    options: [
      ...['--oidc-issuer', issuer, '--oidc-domains', SCHOOL_DOMAIN],
      ...['--oidc-client-id', CLIENT.client_id, '--oidc-client-secret', CLIENT.client_secret],
    ],
    /** Registers the server, whose address is known only once it runs. */
    register(serverUrl: string) {
      provider = newProvider(issuer, serverUrl, people);
    },
    /** Gives someone an account here. Set `isSuspended` on the result to shut her out. */
    add(email: string, name: string, { isVerified = true } = {}) {
      const sub = randomUUID();
      const person: Person = { sub, email, name, email_verified: isVerified, isSuspended: false };
      people.push(person);
      return person;
    },
    stop() {
      listener.closeAllConnections();
      listener.close();
    },
  };
}

/** Fills in the provider's own page, which `page` is showing or on its way to. */
export async function signInAtProvider(page: Page, email: string) {
  await page.getByLabel('School address').fill(email);
  await page.getByRole('button', { name: 'Continue' }).click();
}

/** A test whose server offers single sign-on through `provider`. */
export const providerTest = schoolTest.extend<{
  provider: Awaited<ReturnType<typeof startProvider>>;
}>({
  // Playwright reads a fixture's needs from this pattern, so it has to name something.
  provider: async ({ browserName }, provide) => {
    expect(browserName).toBe('chromium');
    const provider = await startProvider();
    await provide(provider);
    provider.stop();
  },
  serverOptions: ({ provider }, provide) => provide(provider.options),
  server: async ({ server, provider }, provide) => {
    provider.register(server.url);
    await provide(server);
  },
});

// A server with LibreTranslate's API on this machine, which knows only the phrases that it is given.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { PASSWORD, type Account } from './Account';

const LANGUAGES = [{ code: 'en' }, { code: 'es' }];

/** Starts it, and makes it the school's. Any other text comes back as it was. */
export async function translateWith(administrator: Account, phrases: Record<string, string>) {
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.end(JSON.stringify(LANGUAGES));
    const { q } = (await json(request)) as { q: string };
    return response.end(JSON.stringify({ translatedText: phrases[q] ?? q }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await administrator.call('POST', '/api/auth/confirm', { currentPassword: PASSWORD });
  await expect(await administrator.call('PUT', '/api/admin/translation', { url })).toBeOK();
}

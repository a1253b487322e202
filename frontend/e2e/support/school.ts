// A server of the test's own, for tests that change the whole school.
import { expect, request } from '@playwright/test';
import { Account, newEmail } from './Account';
import { createAdministrator } from './administrator';
import { startServer } from './server';
import { test } from './test';

export async function openSchool(options: string[] = []) {
  const server = await startServer(options);
  const api = await request.newContext({ baseURL: server.url });
  const email = newEmail();
  await createAdministrator(server.dataDir, email);
  const head = await Account.logIn(api, email);

  await server.sql(`UPDATE installation SET public_url = '${server.url}'`);

  async function requirePlans() {
    await expect(
      await head.call('PUT', '/api/admin/plan-requirement', { required: true }),
    ).toBeOK();
  }

  async function close() {
    await api.dispose();
    await server.stop();
  }
  return { ...server, head, requirePlans, close };
}

export type School = Awaited<ReturnType<typeof openSchool>>;

export const schoolTest = test.extend<{ serverOptions: string[]; school: School }>({
  serverOptions: [[], { option: true }],
  school: async ({ serverOptions }, provide) => {
    const school = await openSchool(serverOptions);
    await provide(school);
    await school.close();
  },
  baseURL: ({ school }, provide) => provide(school.url),
});

// An invented account, and a way to give it records without going through the screens.
import { randomUUID } from 'node:crypto';
import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { v5 } from 'uuid';

export const PASSWORD = 'correct horse battery';

export function newEmail() {
  return `teacher-${randomUUID()}@example.org`;
}

export class Account {
  private constructor(
    private readonly api: APIRequestContext,
    readonly email: string,
    readonly id: string,
    private readonly token: string,
  ) {}

  static async register(api: APIRequestContext, fields = {}) {
    const data = { name: 'Test Teacher', email: newEmail(), password: PASSWORD, ...fields };
    const { user, accessToken } = await (await api.post('/api/auth/register', { data })).json();
    return new Account(api, user.email, user.id, accessToken);
  }

  static async logIn(api: APIRequestContext, email: string) {
    const data = { email, password: PASSWORD };
    const { user, accessToken } = await (await api.post('/api/auth/login', { data })).json();
    return new Account(api, user.email, user.id, accessToken);
  }

  /** Signs in through the form that `page` is showing, or else through /login. */
  async signIn(page: Page, { remember = false } = {}) {
    if (!page.url().includes('/login')) await page.goto('/login');
    await page.getByLabel('Email').fill(this.email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.getByLabel('Remember me').setChecked(remember);
    await page.getByRole('button', { name: 'Sign in', exact: true }).click();
    await expect(page).not.toHaveURL(/\/login/);
  }

  call(method: string, path: string, data?: unknown) {
    const headers = { Authorization: `Bearer ${this.token}` };
    return this.api.fetch(path, { method, data, headers });
  }

  async add(kind: string, set: object, id: string = randomUUID()) {
    const ops = [{ opId: randomUUID(), kind, id, set }];
    const { results } = await (await this.call('POST', '/api/sync/push', { ops })).json();
    expect(results[0]).toMatchObject({ status: 'applied' });
    return id;
  }

  async addClass(name: string, studentNames: string[]) {
    const classId = await this.add('class', { name });
    const studentIds: string[] = [];
    for (const studentName of studentNames) {
      studentIds.push(await this.add('student', { name: studentName }));
      await this.enroll(classId, studentIds[studentIds.length - 1]);
    }
    return { classId, studentIds };
  }

  enroll(classId: string, studentId: string) {
    return this.add('enrollment', { classId, studentId }, v5(studentId, classId));
  }

  addAssignment(classId: string, title: string, fields = {}) {
    const defaults = { type: 'quiz', totalPoints: 100, dueDate: '2026-09-11' };
    return this.add('assignment', { classId, title, ...defaults, ...fields });
  }

  /** A plan that this account manages. */
  addPlan(studentId: string, fields: object) {
    const dates = { startDate: '2026-09-01', reviewDate: '2027-09-01' };
    const defaults = { type: '504', accommodations: [], goals: [], ...dates };
    return this.add('plan', { studentId, caseManagerId: this.id, ...defaults, ...fields });
  }

  addGrade(assignmentId: string, studentId: string, fields: object) {
    return this.add('grade', { assignmentId, studentId, ...fields }, v5(studentId, assignmentId));
  }
}

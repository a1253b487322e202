// Every screen's address in the demo, for each role that sees something of its own there.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button } from './steps';

const PAGES: { path: string }[] = JSON.parse(readFileSync('../data/pages.json', 'utf8'));
const PATHS = PAGES.map(({ path }) => path.replace('/*', ''));

export const NOWHERE = '/nowhere';

const FOR_VISITORS = [
  '/',
  '/login',
  '/register',
  '/setup',
  '/demo',
  '/terms',
  '/privacy',
  '/forgot-password',
  '/reset-password',
  '/verify-email',
  '/link-account',
  '/invitation',
  '/unsubscribe',
];
const FOR_EVERYONE = ['/dashboard', '/settings', '/messages'];
const FOR_GUARDIANS = ['/children', '/report-cards'];
const FOR_ADMINISTRATORS = PATHS.filter((path) => /^\/(admin|reports)/.test(path));
/** Views that are more than a tab's worth of a screen. */
const TEACHERS_VIEWS = [
  '/attendance?tab=register',
  '/grade-tracker?tab=overview',
  '/grade-tracker?tab=grid',
  '/grade-tracker?tab=settings',
  '/lesson-planner/day',
  '/lesson-planner/week',
  '/lesson-planner/month',
  '/lesson-planner/units',
];
export const NOT_FOR_TEACHERS = [...FOR_VISITORS, ...FOR_ADMINISTRATORS, ...FOR_GUARDIANS];

export const SCREENS = {
  visitor: [...FOR_VISITORS, NOWHERE],
  teacher: [...PATHS.filter((path) => !NOT_FOR_TEACHERS.includes(path)), ...TEACHERS_VIEWS],
  administrator: [...FOR_EVERYONE, ...FOR_ADMINISTRATORS],
  office: [
    '/settings',
    '/admin/students',
    '/admin/students/:id',
    '/admin/attendance',
    '/admin/classes',
    '/admin/report-cards',
    '/admin/import',
  ],
  parent: [...FOR_EVERYONE, ...FOR_GUARDIANS, '/conferences'],
};

/** Waits until the screen has its heading and nothing in it is still loading. */
export async function screenShown(page: Page) {
  await page.locator('h1').first().waitFor();
  await page.waitForFunction(
    () => !document.querySelector('[role=progressbar]:not([aria-valuenow])'),
  );
}

async function load(page: Page, address: string) {
  await page.goto(address);
}

const notFound = (page: Page) => page.locator('h1', { hasText: 'Page not found' });

function tellRouter(page: Page, address: string) {
  return page.evaluate((next) => {
    history.replaceState(null, '', next);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

/** Leaves the running app on its lightest screen. */
export async function leaveScreen(page: Page) {
  await tellRouter(page, NOWHERE);
  await notFound(page).waitFor();
}

/**
 * Opens an address inside the running app, which costs a fraction of loading it. It leaves the
 * present screen first, so that no later step can mistake that for the new one.
 */
export async function switchTo(page: Page, address: string) {
  await leaveScreen(page);
  if (address === NOWHERE) return;
  await tellRouter(page, address);
  await notFound(page).waitFor({ state: 'detached' });
}

/** Enters the demo, with its guide already seen. Gives a way to open an address in it, by `go`. */
export async function tourAs(page: Page, role: string, go = load) {
  if (role === 'visitor') {
    await page.goto(NOWHERE);
  } else {
    await page.addInitScript((chosen) => sessionStorage.setItem('demo-mode', chosen), role);
    await page.goto('/dashboard');
    await button(page.getByRole('dialog', { name: 'Quick Start Guide' }), 'Close').click();
  }
  let studentId: string | undefined;

  async function findStudent() {
    await go(page, role === 'teacher' ? '/classroom-management' : '/admin/students');
    const link = await page.getByRole('link', { name: 'Liam Novak' }).getAttribute('href');
    return link?.split('/').at(-1);
  }

  async function findClass() {
    await go(page, '/classroom-management');
    const link = await page.getByRole('link', { name: 'Class home' }).getAttribute('href');
    return link?.split('/').at(-1);
  }

  /** An `:id` is a class's in a class's home, and a student's in any other address. */
  async function filled(address: string) {
    if (!address.includes(':id')) return address;
    const id = address.startsWith('/classes/')
      ? await findClass()
      : (studentId ??= await findStudent());
    return address.replace(':id', id ?? '');
  }

  return async (address: string) => {
    await go(page, await filled(address));
    await screenShown(page);
  };
}

// The year's rollover, and the school's logo.
import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { schoolTest as test } from './support/school';
import { button, expectAccessible, field, inDays, printedCards } from './support/steps';

async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

test('a new year is previewed, started once, and undone', async ({
  page,
  school,
  otherComputer,
}) => {
  const { head } = school;
  const [start, end, nextStart] = [-270, 10, -270 + 364].map((count) => inDays(count));
  const terms = [{ id: 'year', name: 'Year', start, end }];
  await expect(await head.call('PUT', '/api/admin/calendar', { terms, daysOff: [] })).toBeOK();
  const { classId } = await head.addClass('Homeroom', []);
  await head.addClass('Summer School', []);
  for (const [name, gradeLevel] of Object.entries({ Ana: '4', Ben: '4', Cy: '5', Dee: null })) {
    const id = randomUUID();
    const student = { name, details: { gradeLevel } };
    await expect(await head.call('PUT', `/api/admin/students/${id}`, student)).toBeOK();
    await expect(await head.call('PUT', `/api/admin/classes/${classId}/students/${id}`)).toBeOK();
  }
  async function levels() {
    const { items } = await (await head.call('GET', '/api/admin/students?hasLeft=false')).json();
    return items.map((it: Record<string, string>) => `${it.name} ${it.gradeLevel ?? '-'}`);
  }

  const colleague = await otherComputer();
  await head.openAt(colleague, '/admin/rollover');
  await button(colleague, 'Preview').click();
  await expect(button(colleague, 'Start the New Year')).toBeVisible();

  await head.openAt(page, '/admin/rollover');
  await expect(field(page, 'First day')).toHaveValue(nextStart);
  await page.getByRole('combobox', { name: 'Students kept back' }).fill('Ben');
  await page.getByRole('option', { name: 'Ben (Grade 4)' }).click();
  await page.getByRole('combobox', { name: 'Classes kept open' }).fill('Summer');
  await page.getByRole('option', { name: 'Summer School' }).click();
  await expectAccessible(page);
  await button(page, 'Preview').click();
  await expect(page.getByText('The present year has not ended')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Students' })).toContainText(
    /1 moves up to Grade 5; 1 is kept back.*1 graduates.*1 student has no grade level/,
  );
  await expectAccessible(page);

  await confirm(page, 'Start the New Year');
  await expect(page.getByText('1 class archived, 1 left open')).toBeVisible();
  await confirm(colleague, 'Start the New Year');
  await expect(colleague.getByText('Nothing changed')).toBeVisible();
  expect(await levels()).toEqual(['Ana 5', 'Ben 4', 'Dee -']);

  await confirm(page, 'Undo the Rollover');
  await expect(page.getByText('The rollover was undone')).toBeVisible();
  await expect(page.getByText('Ben (Grade 4)')).toBeVisible();
  expect(await levels()).toEqual(['Ana 4', 'Ben 4', 'Cy 5', 'Dee -']);
});

test('a logo reaches printouts and the sign-in page, until it is removed', async ({
  page,
  school,
  otherComputer,
}) => {
  const { classId, studentIds } = await school.head.addClass('4B', ['Ana']);
  const quiz = await school.head.addAssignment(classId, 'Quiz');
  await school.head.addGrade(quiz, studentIds[0], { score: 90 });
  await school.head.openAt(page, '/admin/settings');
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 1024, height: 400 } });
  await field(page, 'Logo file').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await expect(page.getByAltText('School logo')).toHaveJSProperty('naturalWidth', 512);

  await page.goto('/grade-tracker?tab=grid');
  await printedCards(page);
  await expect(page.locator('[data-print-sheet] img')).toHaveJSProperty('naturalWidth', 512);

  const visitor = await otherComputer();
  await visitor.goto('/login');
  await expect(visitor.getByAltText('School logo')).toBeVisible();

  await page.goto('/admin/settings');
  await button(page, 'Remove logo').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(button(page, 'Upload logo')).toBeVisible();
  await visitor.reload();
  await expect(field(visitor, 'Email')).toBeVisible();
  await expect(visitor.getByAltText('School logo')).toHaveCount(0);
});

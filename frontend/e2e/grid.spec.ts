// The grid: typing, ranges, feedback and history.
import { expect, type Page } from '@playwright/test';
import { Account } from './support/Account';
import { cell, choose, expectColumn } from './support/grades';
import {
  button,
  cutOffServer,
  download,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSaved,
  field,
  openDemo,
  reconnectServer,
} from './support/steps';
import { test } from './support/test';

const GRID = '/grade-tracker?tab=grid';

async function openGrid(
  page: Page,
  teacher: Account,
  names = ['Ana', 'Ben', 'Cy'],
  titles = ['Quiz', 'Test'],
) {
  const { classId, studentIds } = await teacher.addClass('4B', names);
  const work: string[] = [];
  for (const title of titles) work.push(await teacher.addAssignment(classId, title));
  await page.goto(GRID);
  return { classId, studentIds, work };
}

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+v');
}

test.use({
  viewport: { width: 1366, height: 768 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

test('30 scores take 90 keys, with 15 students and 10 assignments in view', async ({
  page,
  teacher,
  otherComputer,
}) => {
  const numbers = Array.from({ length: 30 }, (_, place) => String(place + 60));
  const names = numbers.map((number) => `Pupil ${number}`);
  await openGrid(
    page,
    teacher,
    names,
    numbers.slice(0, 14).map((number) => `Quiz ${number}`),
  );
  await cell(page, 'Pupil 60', 13).click();
  await page.keyboard.press('Home');
  await expect(cell(page, 'Pupil 74', 9)).toBeInViewport({ ratio: 1 });

  await page.keyboard.type(numbers.map((score) => `${score}\n`).join(''));
  await page.keyboard.press('End');
  await expect(page.getByRole('columnheader', { name: 'Quiz 73' })).toBeInViewport();
  await expect(cell(page, 'Pupil 89', -1)).toBeInViewport();
  await expectSaved(page);

  const elsewhere = await otherComputer();
  await teacher.openAt(elsewhere, GRID);
  await expectColumn(elsewhere, 0, numbers);
});

test('columns out of view arrive on scrolling, and text being typed stays', async ({
  page,
  teacher,
}) => {
  const titles = Array.from({ length: 40 }, (_, place) => `Quiz ${place + 10}`);
  await openGrid(page, teacher, ['Ana', 'Ben'], titles);
  const heading = (title: string) => page.getByRole('columnheader', { name: title });
  const scrollTo = (left: number) =>
    page.getByRole('grid').evaluate((grid, to) => grid.parentElement?.scrollTo(to, 0), left);
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '42');
  await cell(page, 'Ana', 39).click();
  await expect(heading('Quiz 10')).toHaveCount(0);

  await page.keyboard.type('7');
  await scrollTo(0);
  await expect(heading('Quiz 10')).toBeInViewport({ ratio: 1 });
  await page.keyboard.type('5\n');
  await expect(cell(page, 'Ana', 39)).toHaveText('75');

  await scrollTo(1500);
  await cell(page, 'Ben', 20).click();
  await expect(cell(page, 'Ben', 20)).toHaveAttribute('aria-colindex', '23');
  const [above, below] = await Promise.all(
    [heading('Quiz 30'), cell(page, 'Ben', 20)].map((each) => each.boundingBox()),
  );
  expect(below?.x).toBe(above?.x);
  await page.keyboard.type('60\n');
  await expect(cell(page, 'Ben', -1)).toHaveText('60% D');
});

test('a cell refuses typos, asks about 850, and understands the rest', async ({
  page,
  teacher,
}) => {
  await openGrid(page, teacher, ['Ana', 'Ben', 'Cy', 'Di']);
  await cell(page, 'Ana', 0).click();
  for (const typo of ['8o', 'abc', '-5']) {
    await page.keyboard.type(`${typo}\n`);
    await expect(page.getByRole('alert')).toContainText(`Not saved: “${typo}” for Ana, Quiz`);
    await expect(cell(page, 'Ben', 0)).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Escape');
    await expect(cell(page, 'Ana', -1)).toHaveText('N/A');
  }
  await page.keyboard.type('99');
  await page.keyboard.press('Escape');
  await expect(cell(page, 'Ana', 0)).toBeEmpty();
  await page.keyboard.type('8,5\n85%\nB+\n17/20');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Control+ArrowUp');
  await page.keyboard.type('850\n');
  await expect(page.getByRole('alert')).toContainText('850 is more than the total of 100');
  await expectAccessible(page);
  await button(page, 'Count as extra credit').click();
  await page.keyboard.type('ex\n0\n70 L2');

  // The last is saved although it was never entered.
  await page.reload();
  await expectColumn(page, 0, ['8.5', '85', '88', '85']);
  await expectColumn(page, 1, ['850', 'Excused', '0', '70 L2']);
  expect((await download(page, button(page, 'Export Grades'))).text).toContain('44,F,88,0');
});

test('ranges are pasted, copied, filled and cleared, and each is one step to undo', async ({
  page,
  teacher,
}) => {
  await openGrid(page, teacher);
  await cell(page, 'Ana', 0).click();
  await paste(page, '90\t80\r\n7o\t60\r\n');
  await expect(page.getByText('Nothing was changed. Ben, Quiz:')).toBeVisible();
  await paste(page, '1\n2\n3\n4');
  await expect(page.getByText('do not fit from this cell')).toBeVisible();
  await paste(page, '90\t80\r\n\tm\r\n');
  await expectColumn(page, 1, ['80', 'Missing', '']);

  await cell(page, 'Ben', 1).click({ modifiers: ['Shift'] });
  await page.keyboard.press('Control+c');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^90\t80\r?\n\tMissing$/);
  await page.keyboard.press('Control+d');
  await expectColumn(page, 0, ['90', '90', '']);
  await page.keyboard.press('Delete');
  await expectColumn(page, -1, ['N/A', 'N/A', 'N/A']);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expectColumn(page, 1, ['80', 'Missing', '']);
  await page.keyboard.press('Control+y');
  await expectColumn(page, 1, ['80', '80', '']);

  await choose(page, page.getByRole('columnheader', { name: 'Test' }), 'Mark the rest missing');
  await choose(page, page.getByRole('columnheader', { name: 'Quiz' }), 'Fill the empty cells');
  await button(page, 'Fill').click();
  await expectColumn(page, -1, ['85% B', '85% B', '50% F']);
  await choose(page, page.getByRole('columnheader', { name: 'Test' }), 'Distribution');
  await expect(page.getByText('3 of 3 graded · Mean 53% · Median 80%')).toBeVisible();
});

test('a cell keeps feedback, reuses a comment, and restores from its history', async ({
  page,
  teacher,
}) => {
  await openGrid(page, teacher);
  await cell(page, 'Ana', 0).click();
  await page.keyboard.type('70');
  await page.keyboard.press('Control+Enter');
  await field(page, 'Feedback').fill('Show your work');
  await button(page, 'Keep for reuse').click();
  await button(page, 'Save').click();
  await expect(cell(page, 'Ana', 0)).toBeFocused();
  await expectSaved(page);
  await page.keyboard.type('75\n');
  await page.keyboard.press('Control+Enter');
  await button(page, 'Show your work').click();
  await expect(field(page, 'Feedback')).toHaveValue('Show your work');
  await button(page, 'Save').click();
  await expectSaved(page);

  await cell(page, 'Ana', 0).click({ button: 'right' });
  await expect(field(page, 'Feedback')).toHaveValue('Show your work');
  await expect(page.getByText('From 70 to 75')).toContainText('Test Teacher');
  await expectAccessible(page);
  await button(page, 'Restore 70').first().click();
  await expectColumn(page, 0, ['70', '', '']);
});

test('an offline edit gives way to a co-teacher’s newer score, and says so', async ({
  page,
  request,
  administrator,
}) => {
  const { classId, studentIds, work } = await openGrid(page, administrator);
  const colleague = await Account.register(request, { name: 'Bo Colleague' });
  await expect(
    await administrator.call('PUT', `/api/admin/classes/${classId}/teachers/${colleague.id}`),
  ).toBeOK();

  await cell(page, 'Ana', 0).click();
  await cutOffServer(page);
  const pushOfAge = (age) =>
    page.waitForRequest(
      (sent) => sent.url().includes('/sync/push') && sent.postDataJSON().ops[0].age >= age,
    );
  await Promise.all([pushOfAge(0), page.keyboard.type('60\n')]);
  await colleague.addGrade(work[0], studentIds[0], { score: 95 });
  // A minute passes, or the push's own journey could make her edit seem the later one. A retry from
  // before that minute must not be the one that gets through.
  await Promise.all([pushOfAge(55_000), page.clock.setSystemTime(Date.now() + 60_000)]);
  await reconnectServer(page);
  await expectSaved(page);
  await page.reload();
  await button(page, 'Compare').click();
  await expect(page.getByRole('dialog')).toContainText(
    /By Bo Colleague.*Score: 95.*By you.*Score: 60/s,
  );
  await expect(page.getByRole('dialog')).toContainText('The newer one was kept.');
  await button(page, 'Use the older').click();
  await expectColumn(page, 0, ['60', '', '']);
  await expect(button(page, 'Compare')).toBeHidden();
});

test('the privacy switch leaves no name or plan badge on the page', async ({ page }) => {
  const requests = await openDemo(page, GRID);
  await expect(page.getByRole('grid')).toContainText('IEP');
  const names = await page
    .getByRole('rowheader')
    .evaluateAll((all) => all.map(({ title }) => title));
  await page.getByLabel('Hide names').click();
  await cell(page, 'Student 2', 0).first().click({ button: 'right' });
  await expect(page.getByText(/^From blank to/)).toBeVisible();
  await page.keyboard.press('Escape');
  await cell(page, 'Student 2', -1).first().click();
  await button(page, 'Show the math').click();
  await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();
  const shown = await page.locator('body').innerHTML();
  expect(names.filter((name) => shown.includes(name))).toEqual([]);
  expect(shown).not.toContain('>IEP<');
  expect(requests).toEqual([]);
});

test('a refused score waits in its cell until it is settled', async ({ page, teacher }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openGrid(page, teacher);
  await field(page, 'Ben, Test').fill('850');
  await field(page, 'Assignment').selectOption({ label: 'Quiz' });
  await expect(page.getByText('Not saved: Ben, Test. 850 is more than')).toBeVisible();
  await button(page, 'Show').click();
  await expect(field(page, 'Ben, Test')).toHaveValue('850');

  await page.setViewportSize({ width: 1366, height: 768 });
  await page.reload();
  await expect(cell(page, 'Ben', 1)).toHaveText('850');
  await expect(cell(page, 'Ben', 1)).toBeFocused();
  await page.keyboard.press('Escape');
  await page.reload();
  await expectColumn(page, 1, ['', '', '']);
});

test('on a phone one assignment is a list with a numeric keypad', async ({ page, teacher }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openGrid(page, teacher);
  await expect(field(page, 'Ana, Test')).toHaveAttribute('inputmode', 'decimal');
  await field(page, 'Ana, Test').click();
  await page.keyboard.type('91\n850\n');
  await button(page, 'Count as extra credit').click();
  await choose(page, button(page, 'More for Cy'), 'Missing');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  await expectColumn(page, 1, ['91', '850', 'Missing']);
});

// A term's end: from two teachers' last scores, through the office, to a parent's phone.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { Account } from './support/Account';
import { logInAdministrator } from './support/administrator';
import { cell, choose } from './support/grades';
import { newAssignment, newGrade } from './support/records';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSaved,
  field,
  inDays,
} from './support/steps';
import { test } from './support/test';

const TERMS = [
  { id: 'fall', name: 'Fall', start: inDays(-120), end: inDays(-61) },
  { id: 'spring', name: 'Spring', start: inDays(-60), end: inDays(20) },
];

/** Zoe has all her scores but History's last. Her Fall work has no match in the other section. */
async function openSchool(head: Account, screens: Record<'ada' | 'bo' | 'office' | 'home', Page>) {
  const ok = async (method: string, path: string, body?: object) =>
    expect(await head.call(method, `/api/admin/${path}`, body)).toBeOK();
  await ok('PUT', 'calendar', { terms: TERMS, daysOff: [] });
  await ok('PUT', 'logo', { content: readFileSync('public/icon-192.png', 'base64') });
  const ada = await Account.register(screens.ada.request, { name: 'Ada Lee' });
  const bo = await Account.register(screens.bo.request, { name: 'Bo Diaz' });
  const office = await Account.register(screens.office.request);
  const parent = await Account.register(screens.home.request, { name: 'Pat Kim', role: 'parent' });
  await ok('POST', `users/${office.id}/role`, { role: 'office' });
  const [zoe, ben] = [randomUUID(), randomUUID()];
  await ok('PUT', `students/${zoe}`, { name: 'Zoe Kim', details: { gradeLevel: '9' } });
  await ok('PUT', `students/${ben}`, { name: 'Ben Cho' });
  await ok('POST', `students/${zoe}/guardians/${parent.id}`);

  async function addClass(teacher: Account, name: string, student: string, scores: number[]) {
    const id = await teacher.add('class', { name });
    await ok('PUT', `classes/${id}/students/${student}`);
    const work = [
      newAssignment(id, `Project in ${name}`, { totalPoints: 40, dueDate: inDays(-90) }),
      newAssignment(id, 'Final exam', { totalPoints: 60, dueDate: inDays(-2) }),
    ];
    const grades = scores.map((score, place) => newGrade(work[place].id, student, { score }));
    await teacher.addAll([...work, ...grades]);
    return id;
  }
  const left = await addClass(ada, 'Biology A', zoe, [35, 56]);
  const biology = await addClass(ada, 'Biology B', ben, [30, 45]);
  const history = await addClass(bo, 'History', zoe, [23]);
  return { left, biology, history };
}

/** Zoe's Fall, Spring and year in a class's grid, such as '88% B'. */
async function gridFigures(page: Page, classId: string) {
  await page.goto(`/grade-tracker?tab=grid&class=${classId}`);
  const figures = [];
  for (const label of ['Fall', 'Spring', 'Whole year']) {
    await field(page, 'Term shown').selectOption({ label });
    await expect(page.getByRole('columnheader').nth(1)).toContainText(
      label === 'Whole year' ? 'Current' : label,
    );
    figures.push(await cell(page, 'Zoe Kim', -1).innerText());
  }
  return figures;
}

/** The same on the parent's card, by class. */
function cardFigures(home: Page) {
  return home.locator('.classBlock').evaluateAll((blocks) => {
    const text = (scope: Element, selector: string) =>
      scope.querySelector(selector)?.textContent?.trim();
    const figures = (block: Element) =>
      [...block.querySelectorAll('dl.terms dd')].map(
        (it) => `${text(it, '.percent')} ${text(it, '.letter')}`,
      );
    return Object.fromEntries(blocks.map((block) => [text(block, 'h4'), figures(block)]));
  });
}

async function commentAndComplete(page: Page, classId: string, comment: string) {
  await page.goto(`/finals?class=${classId}&term=spring`);
  await field(page, 'Comment for Zoe Kim').fill(comment);
  await page.keyboard.press('Enter');
  await button(page, 'Mark complete').click();
  await button(page.getByRole('dialog'), 'Mark complete').click();
  await expect(page.getByText('Spring marked complete')).toBeVisible();
  await expectSaved(page);
}

async function typeExam(page: Page, classId: string, score: string) {
  await page.goto(`/grade-tracker?tab=grid&class=${classId}`);
  await cell(page, 'Zoe Kim', 0).click();
  await page.keyboard.type(`${score}\n`);
  await expect(cell(page, 'Zoe Kim', 0)).toHaveText(score);
  await expectSaved(page);
}

test('a card has the grid’s figures, and stays as it was issued', async ({
  page,
  server,
  request,
  otherComputer,
}) => {
  test.slow();
  const [ada, bo, home] = [await otherComputer(), await otherComputer(), await otherComputer()];
  const head = await logInAdministrator(server, request);
  const school = await openSchool(head, { ada, bo, office: page, home });

  await ada.goto(`/classroom-management?class=${school.left}`);
  await button(ada, 'Move Zoe Kim to section').click();
  await button(ada.getByRole('dialog'), 'Move').click();
  await expect(ada.getByRole('dialog')).toBeHidden();
  await expectSaved(ada);
  await commentAndComplete(ada, school.biology, 'Zoe settled in at once.');
  await typeExam(bo, school.history, '50');
  const grids = {
    'Biology B': await gridFigures(ada, school.biology),
    History: await gridFigures(bo, school.history),
  };
  expect(grids).toEqual({
    'Biology B': ['88% B', '93% A', '90% A'],
    History: ['58% F', '83% B', '70% C'],
  });
  await commentAndComplete(bo, school.history, 'A strong finish.');

  await page.goto('/admin/report-cards');
  await expect(page.getByText('2 of 3 classes done')).toBeVisible();
  await button(page, 'Lock the Term').click();
  await button(page.getByRole('dialog'), 'Lock').click();
  await expect(page.getByText('Locked Spring in 3 classes')).toBeVisible();
  await page.getByRole('tab', { name: 'Issue', exact: true }).click();
  await button(page, 'Issue 2 Cards').click();
  await button(page.getByRole('dialog'), 'Issue').click();
  await expect(page.getByText('2 cards issued.')).toBeVisible();

  await home.setViewportSize({ width: 390, height: 844 });
  await home.goto('/dashboard');
  await home.getByRole('link', { name: 'Read Zoe Kim’s report card for Spring' }).click();
  const card = home.getByLabel('Report card of Zoe Kim');
  await expect(card).toContainText(/Ada Lee.*settled in at once.*Bo Diaz.*A strong finish/s);
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 192);
  expect(await cardFigures(home)).toEqual(grids);
  await expectNoSidewaysScroll(home);
  await expectAccessible(home);
  await button(home, 'I have read this report card').click();
  await expect(home.getByText('You told the school on')).toBeVisible();
  const asIssued = await card.innerText();

  await page.getByRole('tab', { name: 'Issued cards' }).click();
  await expect(page.getByRole('row', { name: 'Zoe Kim' })).toContainText('Acknowledged');
  await page.getByRole('tab', { name: 'Close the term' }).click();
  await choose(page, button(page, 'Actions for History (Bo Diaz)'), 'Reopen');
  await field(page, 'Reason').fill('An exam was marked wrongly');
  await button(page.getByRole('dialog'), 'Reopen').click();
  await expect(page.getByText('Reopened Spring in 1 class')).toBeVisible();
  await expect(field(bo, 'Comment for Zoe Kim')).toBeEditable();
  await typeExam(bo, school.history, '60');
  await expect(cell(bo, 'Zoe Kim', -1)).toHaveText('100% A');
  await home.reload();
  await expect(card).toHaveText(asIssued, { useInnerText: true });
});

// A class's rules, terms and rosters, and the end of its year.
import { expect, type Page } from '@playwright/test';
import { cell, choose, expectColumn, expectCurrentGrade } from './support/grades';
import { schoolTest } from './support/school';
import {
  button,
  download,
  expectAccessible,
  expectSaved,
  field,
  printed,
  printedCards,
  row,
  stat,
} from './support/steps';
import { test } from './support/test';

const TERMS = [
  { id: 'fall', name: 'Fall', start: '2026-01-05', end: '2026-05-29' },
  { id: 'spring', name: 'Spring', start: '2026-06-01', end: '2026-12-18' },
];

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

async function addTerms(page: Page) {
  await button(page, 'Edit calendar').click();
  for (const [place, { name, start, end }] of TERMS.entries()) {
    await button(page, 'Add term').click();
    const term = group(page, `term ${place + 1}`);
    await field(term, 'Name').fill(name);
    await field(term, 'First day').fill(start);
    await field(term, 'Last day').fill(end);
  }
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByText('Jun 1, 2026 to Dec 18, 2026')).toBeVisible();
}

async function printedFromMenu(page: Page, item: string) {
  await button(page, 'Print').click();
  return printed(page, page.getByRole('menuitem', { name: item }));
}

test('every screen and export shows one figure under the class’s rules', async ({
  page,
  administrator,
}) => {
  const {
    classId,
    studentIds: [ana],
  } = await administrator.addClass('4B', ['Ana']);
  const work = [
    ['test', '2026-02-02', 90],
    ['test', '2026-03-02', 90],
    ['test', '2026-04-06', 90],
    ['test', '2026-09-11', 50],
    ['homework', '2026-02-03', 100],
    ['homework', '2026-09-14', 100],
  ] as const;
  for (const [type, dueDate, score] of work) {
    await administrator.addGrade(
      await administrator.addAssignment(classId, `${type} ${dueDate}`, { type, dueDate }),
      ana,
      { score },
    );
  }

  await page.goto('/grade-tracker?tab=settings');
  await addTerms(page);
  await button(page, 'Edit rules').click();
  await field(page, 'Method').selectOption('Weighted categories');
  await field(group(page, 'category 1'), 'Weight').fill('40');
  await field(group(page, 'category 3'), 'Weight').fill('60');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Ana: 87% B → 88% B')).toBeVisible();
  await button(page, 'Change Grades').click();
  await tab(page, 'Grid');
  // It opens on the last term, whose two assignments are followed by the year's grade.
  await expectColumn(page, -1, ['70% C']);
  await expectColumn(page, 2, ['88% B']);
  await field(page, 'Term shown').selectOption('Whole year');
  await expectColumn(page, -1, ['88% B']);

  await tab(page, 'Class Settings');
  await button(page, 'Edit rules').click();
  await field(page, 'Show grades as').selectOption('87.5%');
  await field(page, 'Terms combine').selectOption('weighted');
  await field(page, 'Fall weight').fill('40');
  await field(page, 'Spring weight').fill('60');
  await field(page, 'Late work loses, a school day (%)').fill('5');
  await button(page, 'Save').click();
  await button(page, 'Change Grades').click();
  await tab(page, 'Grid');
  await cell(page, 'Ana', 4).click();
  await page.keyboard.type('50 L2\n');

  // 40% of 94, and 60% of 64.
  const figure = '76.0% C';
  await expectColumn(page, -1, [figure]);
  await cell(page, 'Ana', -1).click();
  await button(page, 'Show the math').click();
  await expect(page.getByText('was 2 school days late, so 50 becomes 40 of 100')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close').click();
  expect((await download(page, button(page, 'Export Grades'))).text).toContain('4B,76,C');
  expect(await printedCards(page)).toMatch(
    /Fall\s+Spring\s+Final.*A\s+94.0%\s+D\s+64.0%\s+C\s+76.0%/is,
  );
  await tab(page, 'Overview');
  await expectCurrentGrade(page, 'Ana', figure);
  await expectSaved(page);

  await page.goto('/dashboard');
  await expect(page.getByText('76%').first()).toBeVisible();
  await page.goto(`/reports?class=${classId}`);
  await expect(stat(page, 'Average')).toContainText('76%');
  await page.goto(`/admin/students/${ana}`);
  await expect(page.getByText(/76(\.0)?% C/)).toBeVisible();
  await page.goto(`/family-preview/${ana}`);
  await button(page, figure).first().click();
  await button(page, 'Show the math').click();
  await expect(page.getByRole('row', { name: 'Spring 64% 60% 38.4' })).toBeVisible();
  await expect(page.getByText(/full credit would make 76%, short of B/)).toBeVisible();
});

schoolTest(
  'the school’s term takes a final grade and a comment, and locks',
  async ({ page, school, teacher, otherComputer }) => {
    const { classId, studentIds } = await teacher.addClass('4B', ['Ana']);
    await teacher.addGrade(await teacher.addAssignment(classId, 'Quiz'), studentIds[0], {
      score: 70,
    });
    const office = await otherComputer();
    await school.head.openAt(office, '/admin/settings');
    await addTerms(office);

    await page.goto('/grade-tracker?tab=grid&term=all');
    await cell(page, 'Ana', -1).click();
    await page.getByRole('dialog').getByRole('link', { name: 'Finals' }).click();
    await field(page, 'Term').selectOption('Spring');
    await field(page, 'Comment for Ana').fill('Came a long way');
    await field(page, 'Term').selectOption('Whole course');
    await field(page, 'Final grade of Ana').fill('81');
    await page.keyboard.press('Enter');
    await page.goBack();
    await button(page, 'Show the math').click();
    await expect(page.getByText('The teacher set the final grade to 81% B.')).toBeVisible();
    await button(page, 'Close').click();
    expect(await printedCards(page)).toMatch(/Spring.*C\s+70%\s+B\s+81%\s+Came a long way/is);

    await tab(page, 'Class Settings');
    await field(page, 'Spring locked').click();
    await expect(button(page, 'Edit rules')).toBeDisabled();
    await expect(button(page, 'Edit calendar')).toBeHidden();
    await tab(page, 'Grid');
    await cell(page, 'Ana', 0).click();
    await page.keyboard.type('99\n');
    await expect(page.getByRole('alert')).toContainText('Spring is locked');
    await expectSaved(page);
  },
);

test('subject classes share a roster and a report card, and a late joiner owes nothing', async ({
  page,
  teacher,
}) => {
  const { classId, studentIds } = await teacher.addClass('Homeroom', ['Ana', 'Ben']);
  const quiz = await teacher.addAssignment(classId, 'Quiz', { dueDate: '2020-09-11' });
  await teacher.addGrade(quiz, studentIds[0], { score: 90 });
  await page.goto(`/classroom-management?class=${classId}`);
  await choose(page, button(page, 'More for Homeroom'), 'Add subject classes');
  await field(page, 'Subjects, one on each line').fill('Math\nReading');
  await button(page, 'Add Classes').click();
  await button(page, 'Add Student').click();
  await field(page, 'Name').fill('Cy');
  await page.keyboard.press('Enter');
  await expect(page.getByText('3 students · Shared roster')).toHaveCount(3);

  await page.goto(`/grade-tracker?tab=grid&class=${classId}`);
  await choose(page, page.getByRole('columnheader', { name: 'Quiz' }), 'Mark the rest missing');
  await expectColumn(page, 0, ['90', 'Missing', '']);
  await expectSaved(page);
  const cards = await printedCards(page);
  expect(cards.match(/Signature of parent/g)).toHaveLength(3);
  expect(cards).toMatch(/Ana.*Homeroom.*A\s+90%.*Math.*Reading.*Ben/s);
  const slips = await printedFromMenu(page, 'Missing-work slips');
  expect(slips).toMatch(/^Ben.*Quiz/s);
  expect(slips).not.toMatch(/Ana|Cy/);
});

test('a student moves section with the scores that match or that she pairs', async ({
  page,
  teacher,
}) => {
  const { classId, studentIds } = await teacher.addClass('Period 1', ['Ana']);
  const other = await teacher.addClass('Period 2', ['Ben']);
  await teacher.add('class', { rules: { decimals: 1 } }, classId);
  for (const [title, score] of [
    ['Quiz', 90],
    ['Essay', 40],
  ] as const) {
    await teacher.addGrade(await teacher.addAssignment(classId, title), studentIds[0], { score });
  }
  await teacher.addAssignment(other.classId, 'Paper');
  async function copyToOther() {
    await page.getByRole('checkbox', { name: 'Period 2' }).check();
    await button(page, 'Copy').click();
  }
  await page.goto(`/grade-tracker?class=${classId}`);
  await choose(page, button(page, 'More for Quiz'), 'Copy to other classes');
  await copyToOther();
  await tab(page, 'Class Settings');
  await button(page, 'Copy to other classes').click();
  await copyToOther();

  await page.goto(`/classroom-management?class=${classId}`);
  await button(page, 'Move Ana to section').click();
  await expect(page.getByText('65.0% D in Period 1 becomes 90.0% A in Period 2')).toBeVisible();
  await field(page, 'Where Essay goes').selectOption({ index: 1 });
  await expect(page.getByText('65.0% D in Period 1 becomes 65.0% D in Period 2')).toBeVisible();
  await button(page, 'Move').click();
  await button(page, 'Undo').click();
  await button(page, 'Move Ana to section').click();
  await button(page, 'Move').click();
  await expectSaved(page);
  await page.goto(`/grade-tracker?tab=grid&class=${other.classId}`);
  await expectColumn(page, -1, ['90.0% A', 'N/A']);
  await page.goto(`/students/${studentIds[0]}`);
  await page.getByRole('button', { name: /^View grades in Period 1 \(left/ }).click();
  await expect(row(page, 'Essay')).toContainText('40 / 100');
});

test('an archived class reads as before, and is copied forward once', async ({ page, teacher }) => {
  const { classId, studentIds } = await teacher.addClass('4B', ['Ana']);
  await teacher.addGrade(await teacher.addAssignment(classId, 'Quiz'), studentIds[0], {
    score: 83,
    feedback: 'Neat work',
  });
  await page.goto('/classroom-management');
  await choose(page, button(page, 'More for 4B'), 'Archive');
  await button(page, 'Archive').click();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByText('Your classes are archived')).toBeVisible();

  await page.getByRole('link', { name: /^4B \(20/ }).click();
  await page.getByRole('link', { name: 'Open gradebook' }).click();
  await cell(page, 'Ana', 0).click({ button: 'right' });
  await expect(page.getByRole('dialog')).toContainText(
    /4B is archived.*Neat work.*From blank to 83/s,
  );
  await page.goto(`/students/${studentIds[0]}`);
  await expect(page.getByRole('region', { name: 'Grades' })).toContainText(/4B \(20.*83% B/s);
  await choose(page, button(page, 'Print'), 'Meeting packet');
  await field(page, 'From').fill('2020-01-01');
  await field(page, 'To').fill('2120-01-01');
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(await printed(page, button(page.getByRole('dialog'), 'Print'))).toMatch(
    /Classes covered: 4B.*83 \/ 100/s,
  );

  await page.goto(`/classes/${classId}`);
  await button(page, 'Copy to next year').click();
  await field(page, 'Class name').fill('5B');
  await button(page, 'Copy').click();
  await button(page, 'Copy to next year').click();
  await expect(page.getByText('4B was already copied, as 5B.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(row(page, 'Ana')).toContainText('83% B');
  await button(page, 'Bring back').click();
  await expectSaved(page);

  await page.goto('/grade-tracker?class=all');
  await expectCurrentGrade(page, 'Ana', '83% B');
  await expect(page.getByText('2 assignments')).toBeVisible();
  await expect(page.getByText('Due Sep 10 · 0 of 0 graded')).toBeVisible();
});

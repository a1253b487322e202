// One student's level is the same for everyone who reads it, and held work stays held.
import { expect, type Page } from '@playwright/test';
import { v5 } from 'uuid';
import { Account } from './support/Account';
import { newAssignment, newGrade, newRecord } from './support/records';
import {
  button,
  download,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSaved,
  printedCards,
} from './support/steps';
import { test } from './support/test';

// The levels are 1 (recorded), 2 and 4 (a quiz and its retake), 3 (a rubric), and then 1 (held).
const RELEASED = '3.06 Proficient';
const WITH_HELD = '1.72 Developing';

async function addEvidence(teacher: Account, classId: string, studentId: string) {
  const name = 'Compares fractions';
  const skill = newRecord('skill', {
    name,
    category: 'Problem Solving',
    description: 'A sample skill',
  });
  const standards = [{ id: skill.id, name }];
  const ratings = [4, 3, 2, 1].map((points) => ({ name: `Rating ${points}`, points }));
  const criteria = [{ id: 'model', title: 'Draws a model', standards, ratings }];
  const rubric = { title: 'Poster', scoring: 'levels', criteria };
  const work = (title: string, dueDate: string, fields: object) =>
    newAssignment(classId, title, { totalPoints: 20, dueDate, ...fields });
  const quiz = work('Quiz', '2020-09-11', { standards });
  const poster = work('Poster', '2020-09-25', { rubric });
  const unitTest = work('Unit test', '2020-10-02', { standards, held: true });
  const retake = { id: v5('retake', quiz.id), date: '2020-09-18', score: 19, rubricMarks: [] };
  const mark = { criterionId: 'model', points: 3, outOf: 4, comment: 'A clear number line' };
  await teacher.addAll([
    newRecord('class', { rules: { byStandards: true } }, classId),
    skill,
    ...[quiz, poster, unitTest],
    newRecord('progressRecord', {
      classId,
      studentId,
      skillId: skill.id,
      level: '1',
      date: '2020-09-04',
    }),
    newGrade(quiz.id, studentId, { score: 12, retakes: [retake] }),
    newGrade(poster.id, studentId, { rubricMarks: [mark] }),
    newGrade(unitTest.id, studentId, { score: 4 }),
  ]);
}

async function reportCard(page: Page, studentId: string) {
  await page.goto(`/students/${studentId}`);
  return printedCards(page, 'Report card');
}

test('a level is equal for teacher, family, report card and export', async ({
  page,
  teacher,
  request,
  otherComputer,
}) => {
  const { classId, studentIds } = await teacher.addClass('Math 3', ['Ana Ruiz']);
  const [studentId] = studentIds;
  await addEvidence(teacher, classId, studentId);
  const invitations = [{ studentId }];
  const invited = await teacher.call('POST', '/api/guardians/invitations', { invitations });
  const parent = await Account.register(request, { role: 'parent' });
  const token = /token=([\w-]+)/.exec(await invited.text())?.[1];
  await expect(await parent.call('POST', '/api/invitations/accept', { token })).toBeOK();

  const home = await otherComputer();
  await home.setViewportSize({ width: 390, height: 844 });
  await parent.openAt(home, `/children/${studentId}`);
  const inClass = home.getByRole('region', { name: 'Math 3' });
  const level = inClass.getByRole('button', { name: 'Compares fractions' });
  await expect(level).toContainText(RELEASED);
  await level.click();
  await button(inClass, 'Show the rubric').click();
  await expect(inClass).toContainText('A clear number line');
  await expect(inClass).toContainText(
    /Attempt 1 · Sep 11\s*12 \/ 20\s*Attempt 2 · Sep 18\s*Counted/,
  );
  await expect(home.getByRole('main')).not.toContainText(/%|N\/A|Unit test/);
  await expectNoSidewaysScroll(home);
  await expectAccessible(home);

  const card = await reportCard(page, studentId);
  expect(card).toMatch(/3 Proficient.*Compares fractions\s+3\s/s);
  expect(card).not.toMatch(/%|N\/A/);
  await expect(page.getByRole('region', { name: 'Standards' })).toContainText(WITH_HELD);
  await page.getByRole('link', { name: 'Record levels in Math 3' }).click();
  await expect(page.getByRole('gridcell', { name: WITH_HELD })).toBeVisible();
  await button(page, 'Export').click();
  const levels = await download(page, page.getByRole('menuitem', { name: 'Export as CSV' }));
  expect(levels.text).toContain(WITH_HELD);

  await page.goto(`/grade-tracker?class=${classId}`);
  const grades = await download(page, button(page, 'Export Grades'));
  expect(grades.text).toContain('Math 3,By standards,,19,15,4');
  await button(page, 'Release Unit test').click();
  await expectSaved(page);
  await home.reload();
  await expect(level).toContainText(WITH_HELD);
  expect(await reportCard(page, studentId)).toMatch(/2 Developing.*Compares fractions\s+2\s/s);
});

// Linked work when a colleague teaches one section too, or takes it over, and after a restore.
import { expect, type Page } from '@playwright/test';
import { Account, PASSWORD } from './support/Account';
import { expectColumn } from './support/grades';
import { schoolTest as test } from './support/school';
import { button, download, expectSaved, field, holdUndo, inDays, leaveApp } from './support/steps';

const LESSON = { subject: 'Science', objectives: [], materials: [], activities: [] };

/** Each of three sections has the lab, the lesson, and one student with 18 out of 20. */
async function addSections(teacher: Account) {
  const sections: { classId: string; labId: string; lessonId: string; studentId: string }[] = [];
  for (const [place, name] of ['Ana', 'Ben', 'Cy'].entries()) {
    const { classId, studentIds } = await teacher.addClass(`Period ${place + 1}`, [name]);
    const first = sections.at(0);
    const lab = { totalPoints: 20, originId: first?.labId };
    const labId = await teacher.addAssignment(classId, 'Lab', lab);
    await teacher.addGrade(labId, studentIds[0], { score: 18 });
    const lesson = { ...LESSON, classId, title: 'Density', date: '2026-09-14' };
    const lessonId = await teacher.add('lesson', { ...lesson, originId: first?.lessonId });
    sections.push({ classId, labId, lessonId, studentId: studentIds[0] });
  }
  return sections;
}

async function changePoints(page: Page, classId: string, sections: string, points: string) {
  await page.goto(`/grade-tracker?tab=overview&class=${classId}`);
  await button(page, 'Edit Lab').click();
  await field(page, 'Total Points').fill(points);
  await field(page, sections).check();
  await button(page, 'Save Changes').click();
  return page.getByRole('dialog', { name: 'Change these grades?' });
}

test('a co-teacher’s section follows a change, and Undo asks about her later one', async ({
  page,
  request,
  school,
  teacher,
}) => {
  const [first, second] = await addSections(teacher);
  const colleague = await Account.register(request);
  const seat = `/api/admin/classes/${second.classId}/teachers/${colleague.id}`;
  await expect(await school.head.call('PUT', seat)).toBeOK();

  const question = await changePoints(page, first.classId, 'All 3 sections', '30');
  await expect(question).toContainText(
    /Ana: 90% A → 60% D.*Ben: 90% A → 60% D.*Cy: 90% A → 60% D/s,
  );
  await button(page, 'Change Grades').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const undo = await holdUndo(page);
  await expectSaved(page);
  await colleague.add('assignment', { totalPoints: 24 }, second.labId);
  // The later edit is in the open class, so its arrival shows that both have been pulled.
  await teacher.add('assignment', { title: 'Lab 1' }, first.labId);
  await expect(button(page, 'Edit Lab 1')).toBeVisible();

  await undo.click();
  await expect(page.getByRole('dialog')).toContainText(/Now:.*24.*After Undo:.*20/s);
  await button(page, 'Leave As It Is').click();
  await page.goto(`/grade-tracker?tab=grid&class=${second.classId}`);
  await expectColumn(page, -1, ['75% C']);
});

test('a section that was handed over keeps its work and its lesson', async ({
  page,
  request,
  school,
  teacher,
  otherComputer,
}) => {
  // The first section has the originals, which the others' copies name.
  const [first, second] = await addSections(teacher);
  const colleague = await Account.register(request);
  const teachers = `/api/admin/classes/${first.classId}/teachers`;
  await expect(await school.head.call('PUT', `${teachers}/${colleague.id}`)).toBeOK();
  await expect(await school.head.call('DELETE', `${teachers}/${teacher.id}`)).toBeOK();

  const question = await changePoints(page, second.classId, 'Period 3', '30');
  await expect(question).toContainText(/Ben.*Cy/s);
  await expect(question).not.toContainText('Ana');
  await button(page, 'Change Grades').click();
  await expect(page.getByText('Lab changed in 2 sections')).toBeVisible();
  await page.goto(`/lesson-planner?lesson=${second.lessonId}`);
  await field(page, 'Lesson Title').fill('Mass');
  await field(page, 'Change it in both sections').check();
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Mass changed in 2 sections')).toBeVisible();
  await expectSaved(page);

  const desk = await otherComputer();
  await colleague.openAt(desk, '/grade-tracker?tab=grid');
  await expectColumn(desk, -1, ['90% A']);
  await desk.goto(`/lesson-planner?lesson=${first.lessonId}`);
  await expect(field(desk, 'Lesson Title')).toHaveValue('Density');
  await expect(desk.getByRole('checkbox', { name: /sections/ })).toHaveCount(0);
});

test('a family opens an attachment after a backup is restored', async ({
  page,
  request,
  school,
  teacher,
  otherComputer,
}) => {
  const [, second] = await addSections(teacher);
  const parent = await Account.register(request, { role: 'parent' });
  const invitations = [{ studentId: second.studentId }];
  const invited = await teacher.call('POST', '/api/guardians/invitations', { invitations });
  const token = /token=([\w-]+)/.exec(await invited.text())?.[1];
  await expect(await parent.call('POST', '/api/invitations/accept', { token })).toBeOK();

  const sheet = { name: 'sheet.txt', mimeType: 'text/plain', buffer: Buffer.from('Measure twice') };
  await page.goto('/grade-tracker?assignment=new');
  await field(page, 'Title').fill('Worksheet');
  await field(page, 'Due Date').fill(inDays(6));
  await field(page, 'All 3 classes').check();
  await page.locator('input[type=file]').setInputFiles(sheet);
  await expect(field(page, 'File name')).toHaveValue('sheet.txt');
  await button(page, 'Create Assignment').click();
  await expect(page.getByText('Worksheet added to 3 classes')).toBeVisible();
  await expectSaved(page);
  await leaveApp(page);

  const office = await otherComputer();
  await school.head.openAt(office, '/admin');
  await button(office, 'Back Up Now').click();
  await office.getByRole('button', { name: /Download the backup/ }).click();
  await button(office, 'Download').click();
  await field(office, 'Password').fill(PASSWORD);
  const [backup] = await Promise.all([
    office.waitForEvent('download'),
    button(office, 'Confirm').click(),
  ]);
  await school.runWhileStopped('restore', '--force', await backup.path());

  const home = await otherComputer();
  await parent.openAt(home, '/dashboard');
  await home
    .getByRole('button', { name: /links and files/ })
    .first()
    .click();
  const file = await download(home, button(home, 'Download sheet.txt').first());
  expect(file.text).toBe('Measure twice');
});

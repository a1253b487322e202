// A family that reads no English: from the school's slip to a translated message.
import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { Account, newEmail, PASSWORD } from './support/Account';
import { schoolTest as test } from './support/school';
import { screenShown } from './support/screens';
import {
  button,
  download,
  expectAccessible,
  expectNoSidewaysScroll,
  field,
  inDays,
  printed,
} from './support/steps';
import { translateWith } from './support/translator';
import { expectOnlyCatalogText } from './support/words';

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  locale: 'es-US',
});

const OTHER_FAMILY = { name: 'Kim Cho', email: 'kim@home.test', role: 'parent' };

/** Ada teaches Ana and Ben, has set homework, and offers two conferences. */
async function openClass(head: Account, ada: Account) {
  const [ana, ben] = [randomUUID(), randomUUID()];
  const classId = await ada.add('class', { name: 'Algebra' });
  for (const [id, name] of [
    [ana, 'Ana Ruiz'],
    [ben, 'Ben Cho'],
  ]) {
    await head.call('PUT', `/api/admin/students/${id}`, { name });
    await head.call('PUT', `/api/admin/classes/${classId}/students/${id}`);
  }
  const lesson = { classId, date: inDays(0), title: 'Halves', subject: 'Math' };
  const parts = { objectives: [], materials: [], activities: [] };
  await ada.add('lesson', { ...lesson, ...parts, homework: 'Read page 4' });
  const slots = ['15', '16'].map((hour) => ({
    id: randomUUID(),
    startsAt: `${inDays(3)}T${hour}:00:00Z`,
    endsAt: `${inDays(3)}T${hour}:15:00Z`,
  }));
  await expect(await ada.call('POST', '/api/conferences', { slots })).toBeOK();
  return { classId, ana, ben, slots };
}

/** Gathers the text of the API's answers. */
function recordAnswers(page: Page) {
  const answers: Promise<string>[] = [];
  page.on('requestfinished', (request) => {
    if (!request.url().includes('/api/')) return;
    const text = request.response().then((response) => response?.text() ?? '');
    answers.push(text.catch(() => ''));
  });
  return async () => (await Promise.all(answers)).join('\n');
}

test('a mother goes from the slip to a conference and a message, in Spanish', async ({
  page: phone,
  school: { head },
  request,
  otherComputer,
}) => {
  test.slow();
  const [office, desk] = [await otherComputer(), await otherComputer()];
  const ada = await Account.register(desk.request, { name: 'Ada Lee' });
  const { classId, ana, ben, slots } = await openClass(head, ada);
  const fields = { name: 'Rosa Ruiz', relationship: 'Mother', language: 'Spanish' };
  await head.call('PUT', `/api/admin/students/${ana}/contacts/${randomUUID()}`, { fields });
  await translateWith(head, {
    'Read page 4': 'Lee la página 4',
    '¿Cómo va Ana?': 'How is Ana doing?',
    'Very well.': 'Muy bien.',
  });

  // Kim follows both children, writes about Ana, and takes the first conference.
  const kim = await Account.register(request, OTHER_FAMILY);
  for (const child of [ana, ben]) {
    await head.call('POST', `/api/admin/students/${child}/guardians/${kim.id}`);
  }
  const message = { id: randomUUID(), body: 'A private matter' };
  await kim.call('POST', `/api/messages/threads/${classId}/${ana}/${kim.id}`, message);
  const booking = { studentId: ana, interpreter: 'Korean' };
  await expect(await kim.call('PUT', `/api/family/conferences/${slots[0].id}`, booking)).toBeOK();

  await head.openAt(office, '/admin/families');
  await button(office, 'Print Slips').click();
  await office.getByRole('dialog').getByRole('button', { name: /^Make/ }).click();
  const slip = await printed(office, button(office, 'Print 1 slip'));
  expect(slip).toContain('código');

  const sentToRosa = recordAnswers(phone);
  await phone.goto('/invitation');
  await field(phone, 'Enlace o código').fill(/^\w{5}-\w{5}$/m.exec(slip)?.[0] ?? '');
  await button(phone, 'Continuar').tap();
  await field(phone, 'Nombre completo').fill('Rosa Ruiz');
  await field(phone, 'Correo electrónico').fill(newEmail());
  await field(phone, 'Contraseña').fill(PASSWORD);
  await button(phone, 'Crear cuenta').tap();
  await expect(phone.getByText('Lee la página 4').first()).toBeVisible();
  await button(phone, 'Ver el original').first().tap();
  await expect(phone.getByText('Read page 4').first()).toBeVisible();
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);

  await button(phone, 'Reportar una ausencia').tap();
  await phone.getByRole('dialog').getByText('Enfermedad').tap();
  // So that it has a school day in it, whatever today is.
  await field(phone, 'Último día').fill(inDays(3));
  await button(phone, 'Enviar a la oficina').tap();
  await expect(phone.getByText('La oficina recibió su reporte').first()).toBeVisible();

  await phone.getByRole('link', { name: 'Reservar' }).tap();
  await phone
    .getByRole('region', { name: /^Ana Ruiz/ })
    .getByRole('button')
    .tap();
  await phone.getByLabel('Quisiera un intérprete').check();
  await button(phone.getByRole('dialog'), 'Reservar').tap();
  const file = await download(phone, phone.getByRole('button', { name: /calendario/ }));
  expect(file.text).toContain('Conferencia sobre Ana con Ada Lee');
  await desk.goto('/conferences');
  await expect(desk.getByText('Interpreter wanted: Spanish')).toBeVisible();

  await phone.goBack();
  await phone.getByRole('link', { name: 'Escribir a un docente sobre Ana Ruiz' }).tap();
  await expect(phone.getByRole('heading', { name: 'Mensajes' })).toBeVisible();
  await phone.getByRole('main').getByText('Ada Lee').tap();
  await field(phone, 'Mensaje').fill('¿Cómo va Ana?');
  await button(phone, 'Enviar').tap();
  await desk.goto('/messages');
  await desk.getByText('Rosa Ruiz').first().click();
  await expect(desk.getByRole('log')).toContainText('How is Ana doing?');
  await expect(desk.getByText('Prefers Spanish').last()).toBeVisible();
  await field(desk, 'Message').fill('Very well.');
  await button(desk, 'Send').click();
  await expect(phone.getByRole('log')).toContainText('Muy bien.');
  await expect(phone.getByRole('log')).toContainText('Traducción automática');

  const sent = await sentToRosa();
  expect(sent).toContain('Very well.');
  for (const hers of ['Cho', OTHER_FAMILY.email, kim.id, ben, 'private matter', 'Korean']) {
    expect(sent).not.toMatch(new RegExp(`\\b${hers}\\b`));
  }
});

const TYPED = ['Ada Lee', 'Ana Ruiz', 'Ana', 'Pat', 'Algebra', 'Halves', 'Read page 4', 'Quiz'];
const OTHER_TYPED = ['Elm', 'Snow day', 'Test Administrator', /\S+@example\.org/, /Chrome|Linux/];
/** A letter grade, or someone's initials. */
const LETTERS = /\b[A-Z]{1,2}\b/;

test('no family screen has text outside the catalogs', async ({
  page,
  school: { head, sql },
  request,
}) => {
  test.slow();
  await sql(`UPDATE installation SET school_name = 'Elm'`);
  const check = (address: string) =>
    test.step(address, async () => {
      await page.goto(`${address}${address.includes('?') ? '&' : '?'}lang=qps`);
      await screenShown(page);
      await expectOnlyCatalogText(page, [...TYPED, ...OTHER_TYPED, LETTERS]);
    });
  const ada = await Account.register(request, { name: 'Ada Lee' });
  const { classId, ana } = await openClass(head, ada);
  const quiz = await ada.addAssignment(classId, 'Quiz', { dueDate: inDays(-1) });
  await ada.addGrade(quiz, ana, { score: 8 });
  const invitations = [{ studentId: ana }];
  const [{ link }] = await (
    await ada.call('POST', '/api/guardians/invitations', { invitations })
  ).json();
  for (const address of [
    ...['/', '/login', '/register', '/forgot-password', '/privacy', '/terms', '/nowhere'],
    ...['/invitation', `/invitation?token=${link.code}`, '/invitation?token=wrong'],
    ...['/reset-password?token=wrong', '/unsubscribe?topic=announcements&token=wrong'],
  ]) {
    await check(address);
  }

  const pat = await Account.register(page.request, { name: 'Pat', role: 'parent' });
  await head.call('POST', `/api/admin/students/${ana}/guardians/${pat.id}`);
  const snow = { id: randomUUID(), body: 'Snow day' };
  await head.call('POST', '/api/admin/announcements', { ...snow, wholeSchool: true });
  await ada.call('POST', `/api/messages/threads/${classId}/${ana}/${pat.id}`, snow);
  for (const address of [
    ...['/dashboard', `/dashboard?absence=${ana}`, '/children', `/children/${ana}`],
    ...[
      '/messages',
      `/messages?thread=${classId}_${ana}_${pat.id}`,
      '/announcements',
      '/conferences',
      '/report-cards',
    ],
    ...['/settings', '/settings?dialog=notifications', '/settings?dialog=privacy'],
    ...['/support', '/documentation'],
  ]) {
    await check(address);
  }
});

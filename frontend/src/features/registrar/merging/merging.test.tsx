// @vitest-environment jsdom
// A merge never joins two children by default, and drops nothing unasked.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { find, findText } from '@/widgets/testing/steps';
import { firstDecisions, mergeOf } from './decisions';
import { differencesOf, isConflict } from './differences';
import MergePage from './MergePage';
import { describeFinal, outcomeOf } from './words';

const press = async (name) => user.click(await screen.findByRole('button', { name }));

const ana = { id: 'ana', name: 'Ana Ruiz', sisId: '1', ofSchool: true, classes: [] };
const ben = {
  id: 'ben',
  name: 'Ben Cole',
  sisId: '1',
  ofSchool: false,
  addedBy: 'Tess',
  classes: [],
};
const final = (studentId, percent, comment = null) => ({ studentId, percent, comment });
const conflict = (...finals) => ({
  classId: 'art',
  className: 'Art',
  term: null,
  termName: null,
  finals,
});
const OFFER = {
  likeness: 'schoolId',
  namesAgree: false,
  students: [ana, ben],
  conflicts: [],
  finalConflicts: [conflict(final('ana', 55), final('ben', 95, 'Well done'))],
  guardians: [],
  locks: [],
};

const entry = (id, student, contacts = []) => ({
  id,
  student,
  contacts: contacts.map((fields) => ({ fields })),
});

test('different names start unticked, finals are asked, and the confirmation names both', async () => {
  const { requests } = renderScreen(<MergePage />, {
    answers: {
      'GET /api/admin/merges': () => ({ items: [OFFER], page: 0, pageSize: 50, total: 1 }),
      'GET /api/admin/students/ana': () => entry('ana', { ...ana, birthDate: '2015-03-04' }),
      'GET /api/admin/students/ben': () => entry('ben', { ...ben, birthDate: '2015-04-03' }),
      'POST /api/admin/merges': () => undefined,
    },
  });
  await screen.findByText(/The names differ, so these may be different children/);
  for (const box of screen.getAllByRole('checkbox')) {
    expect(box.checked).toBe(false);
    await user.click(box);
  }
  screen.getByText('Needs your answers');
  screen.getByText('The one record will be Ana Ruiz, with ID 1.');
  await user.click(
    screen.getByRole('radio', { name: /^95%.*Well done.*From Ben Cole \(ID 1, added by Tess\)/ }),
  );

  await press('Merge 1 group');
  await findText('The names differ: Ana Ruiz and Ben Cole may be different children.');
  await find('row', 'Birth date Mar 4, 2015 Kept Apr 3, 2015 Dropped');
  expect((await find('link', /^Ben Cole/)).pathname).toBe('/admin/students/ben');
  await press('Merge Anyway');
  const finals = [{ classId: 'art', term: null, studentId: 'ben' }];
  expect(requests[0].body.merges).toEqual([
    { studentIds: ['ana', 'ben'], grades: [], finals, guardians: [] },
  ]);
});

test('a final is worded with its mark, conduct and effort', () => {
  const final = { percent: null, mark: 'noPass', conduct: 'S', effort: 'N', comment: null };
  expect(describeFinal(final)).toBe('No Pass, conduct S, effort N');
});

test('the address can name any two students', async () => {
  const pair = (_, query) => ({
    ...OFFER,
    likeness: 'picked',
    students: [ana, { ...ben, name: query.get('second') }],
  });
  renderScreen(<MergePage />, {
    address: '/?first=ana&second=Cy',
    answers: { 'GET /api/admin/merges/picked': pair },
  });
  await screen.findByRole('region', { name: 'Ana Ruiz and Cy' });
});

test('finals that only fill each other’s blanks are not asked', () => {
  const offer = {
    ...OFFER,
    students: [ana, ben, { ...ben, id: 'cy' }],
    finalConflicts: [conflict(final('ana', 55), final('ben', null, 'Kind'), final('cy', 95))],
  };
  const ticking = (...studentIds) => mergeOf(offer, { ...firstDecisions(offer), studentIds });
  expect(ticking('ana', 'ben').finals).toEqual([]);
  expect(ticking('ana', 'cy')).toBeNull();
});

test('two of the school’s students with different IDs bring a warning', () => {
  const offer = {
    ...OFFER,
    namesAgree: true,
    students: [ana, { ...ana, id: 'other', sisId: '2' }],
  };
  expect(outcomeOf(offer, firstDecisions(offer)).warnings[0]).toMatch(/different IDs: 1 and 2/);
});

test.each([
  ['two emails', { email: 'other@home.test' }, [], /The emails differ/],
  [
    'a locked term',
    {},
    [{ className: 'Art', termNames: ['Q1'], studentIds: ['ana', 'again'] }],
    /Art has locked Q1/,
  ],
])('one name and ID with %s start unticked, with a warning', (_, differences, locks, warning) => {
  const first = { ...ana, email: 'Ana@home.test' };
  const again = { ...first, id: 'again', email: 'ana@home.test' };
  const plain = { ...OFFER, namesAgree: true, students: [first, again] };
  const both = firstDecisions(plain);
  expect(both.studentIds).toEqual(['ana', 'again']);

  const offer = { ...plain, students: [first, { ...again, ...differences }], locks };
  expect(firstDecisions(offer).studentIds).toEqual([]);
  expect(outcomeOf(offer, both).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['3', []],
  ['4105', ['ben', 'again']],
])('namesakes whom two teachers gave the ID %s start with %j ticked', (sisId, ticked) => {
  const students = [
    { ...ben, sisId },
    { ...ben, sisId, id: 'again' },
  ];
  expect(firstDecisions({ ...OFFER, namesAgree: true, students }).studentIds).toEqual(ticked);
});

test('nothing can be merged while the records cannot be compared', async () => {
  const offer = { ...OFFER, likeness: 'email', namesAgree: true, finalConflicts: [] };
  renderScreen(<MergePage />, {
    answers: {
      'GET /api/admin/merges': () => ({ items: [offer], page: 0, pageSize: 50, total: 1 }),
    },
  });
  await press('Merge 1 group');
  await findText(/cannot be reached/);
  expect((await find('button', 'Merge')).disabled).toBe(true);
});

test('each difference says which value the server keeps', () => {
  const first = { name: 'Ana', medicalAlert: 'Asthma', photoId: 'a', withdrawnOn: '2020-01-06' };
  const second = { name: 'Ana', medicalAlert: 'Nuts', photoId: 'b', address: '1 Elm St' };
  const differences = differencesOf([
    entry('a', first, [{ name: 'Mia', email: 'mia@home.test', mayPickUp: true }]),
    entry('b', second, [{ name: 'Mia', email: 'mia@work.test', mayPickUp: false }]),
  ]);
  const kept = (list) => list.map((it) => [it.label, ...it.values.map((value) => value?.isKept)]);
  expect(kept(differences.filter(isConflict))).toEqual([
    ['Withdrawal', false, true],
    ['Medical alert', true, true],
    ['Photo', true, false],
    ['Mia: email', true, false],
    ['Mia: may pick up', false, true],
  ]);
  expect(kept(differences.filter((it) => !isConflict(it)))).toEqual([['Address', undefined, true]]);
});

// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { SCREENS } from '../screens';
import { navigationFor, placeAt } from './navigation';

const teacher = navigationFor({ role: 'teacher' }, true);
const principal = navigationFor({ role: 'administrator' }, false);
const office = navigationFor({ role: 'office' }, false);
const teachingPrincipal = navigationFor({ role: 'administrator' }, true);

test.each([
  ['/messages', 'Comms'],
  ['/communication', 'Comms'],
  ['/families', 'Comms'],
  ['/classes/c1', 'Classroom'],
  ['/students/s1/record', 'Classroom'],
  ['/student-progress', 'Progress'],
  ['/lesson-planner/week', 'Lessons'],
  ['/settings/trash', 'Settings'],
  ['/nowhere', undefined],
])('a teacher at %s is in %s', (address, label) => {
  expect(placeAt(teacher, address)?.label).toBe(label);
});

test('the nearest place wins', () => {
  expect(placeAt(principal, '/admin/students/s1')?.label).toBe('Students');
  expect(placeAt(principal, '/admin/import')?.label).toBe('School');
});

test('every screen behind the sign-in belongs to a place', () => {
  const lostIn = (navigation: typeof teacher, audiences: string[]) =>
    SCREENS.filter(({ audience }) => audiences.includes(audience))
      .map(({ path }) => path)
      .filter((path) => !placeAt(navigation, path));

  expect(lostIn(navigationFor({ role: 'parent' }, false), ['signedIn'])).toEqual([]);
  expect(lostIn(teacher, ['signedIn', 'teacher'])).toEqual([]);
  expect(lostIn(office, ['signedIn', 'recordKeeper'])).toEqual([]);
  for (const navigation of [principal, teachingPrincipal]) {
    expect(lostIn(navigation, ['signedIn', 'teacher', 'recordKeeper', 'administrator'])).toEqual(
      [],
    );
  }
});

test('the office’s bar starts at the students, and leads to nothing that is closed to her', () => {
  expect(office.primary.map(({ label }) => label)).toEqual([
    'Students',
    'Attendance',
    'Classes',
    'Import',
  ]);

  const offered = [...office.primary, ...office.more.flatMap(({ places }) => places)];
  const closed = SCREENS.filter(({ audience }) => ['teacher', 'administrator'].includes(audience));
  expect(
    offered.filter(({ to }) => closed.some(({ path }) => path.replace('/*', '') === to)),
  ).toEqual([]);
});

test('an administrator’s bar starts at the school, and has her own classes if she teaches', () => {
  const labels = ({ primary }: typeof teacher) => primary.map(({ label }) => label);
  expect(labels(principal)).toEqual(['School', 'Students', 'Classes', 'Reports']);
  expect(labels(teachingPrincipal)).toEqual(['School', 'Students', 'Dashboard', 'Grades']);
});

import { expect, it } from 'vitest';
import { create, enroll, update } from '@/domain/records/edits';
import { emptyRecords } from '@/domain/records/kinds';
import { replay } from '@/domain/records/replay';
import pages from '../../../../data/pages.json';
import { allDestinations, OFFICE_DESTINATIONS } from './destinations';
import { findDestinations } from './ranking';

it('finds last year’s student, with the class and its year', () => {
  const [math, ana] = [create('class', { name: 'Math' }), create('student', { name: 'Ana' })];
  const edits = [math, ana, enroll(math.id, ana.id), update('class', math.id, { archived: true })];
  const records = replay(emptyRecords(), [{ at: '2025-09-01T00:00:00.000Z', edits }]);
  const [found] = findDestinations(allDestinations(records), 'ana');
  expect(found).toMatchObject({ name: 'Ana', detail: 'Formerly in Math (2025–26)' });
});

const art = create('class', { name: 'Art' });
const quiz = create('assignment', {
  classId: art.id,
  title: 'Color quiz',
  type: 'quiz',
  totalPoints: 10,
  dueDate: '2025-09-08',
});
const teachers = allDestinations(
  replay(emptyRecords(), [{ at: '2025-09-01T00:00:00.000Z', edits: [art, quiz] }]),
);

it.each([
  ['art', `/classes/${art.id}`],
  ['color quiz', `/grade-tracker?tab=grid&class=${art.id}&assignment=${quiz.id}`],
  ['import', '/import'],
  ['report card', `/classes/${art.id}?print=report-cards`],
  ['new assignment', '/grade-tracker?assignment=new'],
  ['grades', '/grade-tracker'],
])('leads from “%s” to the thing itself', (typed, to) => {
  expect(findDestinations(teachers, typed)[0]?.to).toBe(to);
});

it('offers a teacher nothing of an administrator’s', () => {
  expect(teachers.filter(({ to }) => /^\/(admin|reports)/.test(to))).toEqual([]);
});

it('offers the office only its own part of the administration, and nothing of a teacher’s', () => {
  const open =
    /^\/(admin\/(students|classes|attendance|import|report-cards)|announcements|messages|children|settings|documentation|dashboard|support|terms|privacy)(\?|$)/;
  expect(OFFICE_DESTINATIONS.filter(({ to }) => !open.test(to))).toEqual([]);
});

const administrators = allDestinations(emptyRecords(), { administers: true });

it.each([
  ['bell', '/admin/settings#bell-schedule'],
  ['backup', '/admin#backups'],
  ['back up', '/admin#backups'],
  ['snow day', '/admin/settings#calendar'],
  ['rollover', '/admin/rollover'],
  ['smtp', '/admin/settings#email'],
])('leads an administrator from “%s” to the school’s own', (typed, to) => {
  expect(findDestinations(administrators, typed)[0]?.to).toBe(to);
});

it('lists every administration screen', () => {
  const paths = pages.map(({ path }) => path).filter((path) => /^\/admin[^:]*$/.test(path));
  expect(administrators.map(({ to }) => to)).toEqual(expect.arrayContaining(paths));
});

it('lists nothing twice', () => {
  for (const destinations of [administrators, OFFICE_DESTINATIONS]) {
    const keys = destinations.map(({ name, to }) => name + to);
    expect(keys).toEqual([...new Set(keys)]);
  }
});

// @vitest-environment jsdom
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { expect, test, vi } from 'vitest';
import { create, enroll, remove } from '@/domain/records/edits';
import { addDaysTo, today } from '@/lib/dates';
import { renderScreen } from '@/widgets/testing/renderScreen';
import ClassHomePage from './ClassHomePage';

const [art, band] = [create('class', { name: 'Art' }), create('class', { name: 'Band' })];
const ana = create('student', { name: 'Ana' });

function work(title: string, days: number) {
  const dueDate = addDaysTo(today(), days);
  return create('assignment', { classId: art.id, title, type: 'quiz', totalPoints: 10, dueDate });
}

function lesson(title: string, days: number, classId = art.id) {
  const content = { subject: 'Art', objectives: [], materials: [], activities: [] };
  return create('lesson', { ...content, classId, title, date: addDaysTo(today(), days) });
}

function open(query = '') {
  const routes = (
    <Routes>
      <Route path="/classes/:id" Component={ClassHomePage} />
    </Routes>
  );
  const records = [
    ...[art, band, ana, enroll(art.id, ana.id)],
    ...[work('Sketch', -1), work('Mural', 5)],
    ...[lesson('Clay', -2), lesson('Color', 2), lesson('Scales', 2, band.id)],
  ];
  return renderScreen(routes, { records, address: `/classes/${art.id}${query}` });
}

const card = (name: string) => screen.getByRole('region', { name });

test('it opens on the work that is due, the lessons to come and the students', () => {
  open();
  expect(card('To Grade').textContent).toMatch(/Sketch/);
  expect(card('To Grade').textContent).not.toMatch(/Mural/);
  const lessons = within(card('Next Lessons')).getAllByRole('button');
  expect(lessons.map(({ textContent }) => textContent)).toEqual(['Color']);
  within(card('Students')).getByRole('link', { name: 'Ana' });
});

test('it closes when the class is taken away', () => {
  open().editElsewhere(remove('class', art.id));
  screen.getByText('This is not one of your classes');
  expect(screen.queryByText('Ana')).toBeNull();
});

test('a link prints the report cards', async () => {
  const print = vi.spyOn(window, 'print').mockImplementation(() => undefined);
  open('?print=report-cards');
  fireEvent.click(await screen.findByRole('button', { name: 'Print' }));
  await waitFor(() => expect(print).toHaveBeenCalledOnce());
  expect(document.querySelector('[data-print-sheet]')?.textContent).toMatch(/Report card.*Ana/);
});

// @vitest-environment jsdom
// A guardian is told the truth about her acknowledgement, and is led from a card to its correction.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { Route, Routes } from 'react-router-dom';
import { expect, test } from 'vitest';
import { RequestError } from '@/api/http';
import { renderScreen } from '@/widgets/testing/renderScreen';
import FamilyCardsPage from './FamilyCardsPage';

const CARDS = '/api/family/report-cards';
const card = {
  school: { name: 'Hill School', letterhead: '', logo: null },
  student: { id: 'ana', name: 'Ana', gradeLevel: null, number: null },
  year: '2026–27',
  terms: [{ id: 'fall', name: 'Fall', start: '2026-09-01', end: '2026-12-18' }],
  sections: {},
  classes: [],
  ratings: [],
  message: '',
  attendance: null,
  termGpa: null,
  yearGpa: null,
};
const FIRST = {
  id: 'first',
  studentId: 'ana',
  studentName: 'Ana',
  term: 'Fall',
  year: '2026–27',
  version: 1,
  reason: null,
  issuedAt: '2026-12-19T12:00:00Z',
  acknowledgedAt: null,
  card,
};

test('an acknowledgement fails offline, meets a correction, and is then recorded', async () => {
  let latest = FIRST;
  let isOnline = true;
  const answer = (id) => {
    if (!isOnline) throw new RequestError('The server cannot be reached.');
    if (id && id !== latest.id) throw new RequestError('It has been corrected.', 409);
    return latest;
  };
  const answers = { [`GET ${CARDS}`]: () => [answer()] };
  for (const id of ['first', 'second']) {
    answers[`GET ${CARDS}/${id}`] = () => answer(id);
    answers[`POST ${CARDS}/${id}/acknowledge`] = () => {
      latest = { ...answer(id), acknowledgedAt: '2026-12-21T12:00:00Z' };
    };
  }
  renderScreen(
    <Routes>
      <Route path="/report-cards/*" element={<FamilyCardsPage />} />
    </Routes>,
    { address: '/report-cards', answers },
  );
  const acknowledge = async () => user.click(await screen.findByText(/^I have read this/));

  await user.click(await screen.findByText('New'));
  await screen.findByText('Print');
  isOnline = false;
  await acknowledge();
  await screen.findByText(/the school may not know/);
  expect(screen.queryByText(/You told the school/)).toBeNull();

  isOnline = true;
  latest = { ...FIRST, id: 'second', version: 2, reason: 'Art was regraded' };
  await acknowledge();
  await user.click(await screen.findByText('Read the corrected card'));
  await screen.findByText(/Art was regraded/);
  await acknowledge();
  await screen.findByText(/You told the school on Dec 2\d, 2026/);
});

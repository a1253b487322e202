// @vitest-environment jsdom
// Reading the school's announcements, sending a failed one again, and printing for those not reached.
import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { create } from '@/domain/records/edits';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { findText, press } from '@/widgets/testing/steps';
import AnnouncementsPage from './AnnouncementsPage';

const pageOf = (...items) => ({ items, page: 0, pageSize: 50, total: items.length });
const AT = '2026-09-02T12:00:00Z';
const TRIP = {
  id: 'trip',
  body: 'The trip is on Friday.',
  senderName: 'Tess Hale',
  ofSchool: false,
  classIds: ['art'],
  classNames: ['Art'],
  gradeLevels: [],
  sendAt: AT,
  sentAt: AT,
  failure: null,
};

test('a guardian’s unread announcement is marked as read, and stays labelled as new', async () => {
  let isRead = false;
  const { requests } = renderScreen(<AnnouncementsPage />, {
    user: { ...TESS, role: 'parent' },
    answers: {
      'GET /api/family/announcements': () =>
        pageOf({ ...TRIP, isRead }, { ...TRIP, id: 'old', isRead: true }),
      'POST /api/family/announcements/read': () => void (isRead = true),
    },
  });
  await waitFor(() => expect(requests.map(({ body }) => body)).toEqual([{ ids: ['trip'] }]));
  await findText('New');
});

test('one that failed opens as a draft with its text', async () => {
  const failed = { ...TRIP, sentAt: null, failure: 'Too many for one day.' };
  const { requests } = renderScreen(<AnnouncementsPage />, {
    records: [create('class', { name: 'Art' }, 'art')],
    answers: {
      'GET /api/announcements': () => pageOf(failed),
      'DELETE /api/announcements/trip': () => null,
    },
  });
  await findText('Nobody got this. Too many for one day.');
  await press('Send again');
  await press('Open as Draft');
  expect((await screen.findByLabelText('Message')).value).toBe(TRIP.body);
  expect(requests[0].route).toBe('DELETE /api/announcements/trip');
});

test('notices are printed for those not reached, and a failed translation is asked about', async () => {
  const { print } = window;
  window.print = () => undefined;
  onTestFinished(() => void (window.print = print));
  const student = (name, language, isReached) => ({
    id: name,
    name,
    language,
    isReached,
    adults: [],
  });
  const students = [student('Ana', 'es'), student('Ben', 'en', true), student('Chi', 'vi')];
  const reach = { families: 1, contactsMailed: 0 };
  renderScreen(<AnnouncementsPage />, {
    address: '/?report=trip',
    answers: {
      'GET /api/announcements/trip': () => ({
        announcement: TRIP,
        reach,
        familiesRead: 0,
        students,
      }),
      'POST /api/translations': ({ language }) => ({
        isOn: true,
        items: language === 'es' ? [{ text: 'El paseo es el viernes.' }] : [],
      }),
    },
  });
  await press('Print for those not reached');
  await findText(/could not be translated into Vietnamese\./);
  await press('Print Anyway');
  await findText('El paseo es el viernes.');
  const notices = [...document.querySelectorAll('[data-print-sheet] article')];
  expect(notices.map(({ lang }) => lang)).toEqual(['es', 'vi']);
  expect(notices[0].textContent).toMatch(/familia de Ana.*viernes.*traducción automática.*Friday/);
});

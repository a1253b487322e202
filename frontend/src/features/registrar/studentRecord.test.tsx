// @vitest-environment jsdom
// A student's whole record, as an administrator or a case manager has it.
import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { create } from '@/domain/records/edits';
import { serverApi } from '@/sync/serverApi';
import { officeApi } from '@/widgets/attendance/office/officeApi';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, fill, findText, press } from '@/widgets/testing/steps';
import { registrarApi } from './api';
import { ContactsCard } from './entry/ContactsCard';
import { CheckInsCard, OtherRecordsCards } from './logCards';
import { StudentDialog } from './StudentDialog';

function EditAna() {
  const { data } = registrarApi.useStudentRecordQuery('ana');
  return data && <StudentDialog record={data} onClose={() => undefined} />;
}

test('a name that another administrator changed is shown beside hers', async () => {
  let student = { name: 'Ana' };
  const entry = () => ({ id: 'ana', student });
  const { requests } = renderScreen(<EditAna />, {
    answers: {
      'GET /api/students/ana/record': entry,
      'GET /api/admin/students/ana': entry,
      'PUT /api/admin/students/ana': entry,
    },
  });
  await fill('Name', 'Ana Lee');
  student = { name: 'Anna', sisId: '17' };
  await press('Save');
  await findText(/Saved now: Anna\s+Yours: Ana Lee/);
  expect(requests).toEqual([]);

  await press('Keep mine');
  await press('Save');
  await expect.poll(() => requests).toHaveLength(1);
  expect(requests[0].body).toMatchObject({ name: 'Ana Lee', sisId: '17', seen: student });
});

test('an open record is read again after her own mark, and not after a live event', async () => {
  let readings = 0;
  const { store } = renderScreen(<EditAna />, {
    answers: {
      'GET /api/students/ana/record': () => ({ id: 'ana', student: { name: `Ana ${++readings}` } }),
      'PUT /api/admin/attendance/marks': () => ({}),
    },
  });
  await screen.findByRole('dialog');
  await act(async () => store.dispatch(serverApi.util.invalidateTags(['Attendance'])));
  expect(readings).toBe(1);
  await act(() => store.dispatch(officeApi.endpoints.saveOfficeMarks.initiate({})));
  await expect.poll(() => readings).toBe(2);
});

test('a check-in that was replaced that day says so', () => {
  const checkIn = (id, mood) => ({ id, author: 'Bo', fields: { mood, date: '2026-09-08' } });
  const checkIns = [checkIn('later', 5), checkIn('earlier', 1)];
  renderScreen(<CheckInsCard record={{ checkIns, replacedCheckIns: ['earlier'] }} />);
  expect(screen.getAllByText(/^Bo/).map(({ textContent }) => textContent)).toEqual([
    'Bo · Sep 8, 2026',
    'Bo · Sep 8, 2026 (replaced later that day)',
  ]);
});

test('a kind without a card of its own is listed by its fields and its class', () => {
  const fields = { classId: 'art', studentId: 'ana', seatRow: 2, note: null, side: 'left' };
  const otherRecords = { seatChoice: [{ id: 'one', fields }] };
  const classes = [{ id: 'art', name: 'Art' }];
  renderScreen(<OtherRecordsCards record={{ classes, otherRecords }} />);
  const { textContent } = document.body;
  expect(textContent).toBe('Seat choiceSeat row: 2 · Side: leftArt');
});

test('a number that a case manager taps goes in her log', async () => {
  // jsdom cannot follow a tel: link.
  addEventListener('click', (event) => event.preventDefault(), { once: true });
  const student = { name: 'Ana', ofSchool: true };
  const fields = { studentId: 'ana', name: 'Mia', phones: [{ label: 'Work', number: '555-0101' }] };
  const entry = { id: 'ana', student, contacts: [{ id: 'mia', fields }] };
  const { saved } = renderScreen(<ContactsCard entry={entry} />, {
    records: [create('student', student, 'ana')],
  });
  await click('link', 'Call Mia, Work 555-0101');
  expect(saved.flat()).toMatchObject([{ kind: 'communication', set: { studentId: 'ana' } }]);
  expect(screen.queryByRole('button', { name: /Add Contact|Actions for/ })).toBeNull();
});

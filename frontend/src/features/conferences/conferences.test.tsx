// @vitest-environment jsdom
// A guardian books a time, and is told when she could not.
import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { RequestError } from '@/api/http';
import { clockTime } from '@/domain/conferences/times';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { click, fill, findText, press } from '@/widgets/testing/steps';
import ConferencesPage from './ConferencesPage';

const [FIRST, SECOND] = [16, 17].map((hour) => ({
  id: `at${hour}`,
  startsAt: `2099-03-02T${hour}:00:00Z`,
  endsAt: `2099-03-02T${hour}:15:00Z`,
  location: '',
}));
const WITH = { studentId: 'ana', studentName: 'Ana', teacherName: 'Tess', classNames: ['Math'] };
const TAKEN = 'Someone has just booked this time. Please choose another.';

test('a taken time is said and goes, her interpreter is kept, and no answer is a failure', async () => {
  Element.prototype.scrollIntoView = vi.fn();
  let freeTimes = [FIRST, SECOND];
  const { requests } = renderScreen(<ConferencesPage />, {
    user: { ...TESS, role: 'parent' },
    answers: {
      'GET /api/family/conferences': () => [{ ...WITH, booking: null, freeTimes }],
      'PUT /api/family/conferences/at16': () => {
        freeTimes = [SECOND];
        throw new RequestError(TAKEN, 409);
      },
    },
  });
  await press(clockTime(FIRST.startsAt));
  await click('checkbox', 'I would like an interpreter');
  await fill('Language', 'Español');
  await press('Book');
  await findText(TAKEN);
  await waitFor(() => expect(screen.queryByText(clockTime(FIRST.startsAt))).toBeNull());

  await press(clockTime(SECOND.startsAt));
  await press('Book');
  await findText(/did not go through, and will not be sent later/);
  expect(requests.at(-1)).toEqual({
    route: 'PUT /api/family/conferences/at17',
    body: { studentId: 'ana', interpreter: 'Spanish' },
  });
});

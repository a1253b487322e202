// @vitest-environment jsdom
// The trash and the account say only what happened.
import { act, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { create, remove } from '@/domain/records/edits';
import { addDaysTo, formatDay, today } from '@/lib/dates';
import { useUser } from '@/sync/hooks';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { AccountCard } from './AccountCard';
import { AppearanceFields } from './AppearanceFields';
import { DeleteAccountDialog } from './DeleteAccountDialog';
import { PrivacyDialog } from './PrivacyDialog';
import TrashPage from './TrashPage';

const press = async (name) => user.click(await screen.findByRole('button', { name }));

function OwnAccount() {
  return <AccountCard user={useUser()} hasPassword />;
}

test('emptying the trash names what stayed, and an assigned plan has no Restore', async () => {
  const quiz = create('assignment', { classId: 'art', title: 'Quiz' });
  const plan = create('plan', {
    studentId: 'ana',
    caseManagerId: 'tess',
    type: 'IEP',
    managerAssigned: true,
  });
  renderScreen(<TrashPage />, {
    records: [
      create('class', { name: 'Art' }, 'art'),
      create('student', { name: 'Ana', ofSchool: true }, 'ana'),
      quiz,
      plan,
      remove('assignment', quiz.id),
      remove('plan', plan.id),
    ],
    sharedSpaces: ['ana', 'art'],
    answers: { 'POST /api/trash/empty': () => undefined },
  });
  expect(screen.getAllByRole('button', { name: /^Restore/ })).toHaveLength(1);
  screen.getByText('Only an administrator can restore it.');

  await press('Empty Trash');
  await press('Delete for good');
  await screen.findByText(/^2 items stayed: .*Quiz/);
  expect(screen.queryByText('Trash emptied')).toBeNull();
});

test('the trash dates each item, and offers no Restore into a locked term', () => {
  const terms = [{ id: 'fall', name: 'Fall', start: '2026-09-01', end: '2026-12-18' }];
  renderScreen(<TrashPage />, {
    records: [
      create(
        'class',
        { name: 'Art', calendar: { terms, daysOff: [] }, lockedTerms: ['fall'] },
        'art',
      ),
      create('assignment', { classId: 'art', title: 'Quiz', dueDate: '2026-10-05' }, 'quiz'),
      remove('assignment', 'quiz'),
    ],
  });
  screen.getByText('Assignment · Art · Due Oct 5, 2026');
  screen.getByText(`Deleted ${formatDay(today())}`);
  screen.getByText(`Goes for good ${formatDay(addDaysTo(today(), 30))}`);
  screen.getByText(/Fall is locked/);
  expect(screen.queryByText('Restore')).toBeNull();
});

test.each([
  ['her own', { authorId: 'tess', manager: 'cy', deleter: 'cy' }, 1],
  ['a colleague’s', { authorId: 'bo', manager: 'cy', deleter: 'bo' }, 0],
  ['one that its author deleted', { authorId: 'bo', manager: 'tess', deleter: 'bo' }, 0],
  ['one that she deleted as manager', { authorId: 'bo', manager: 'tess', deleter: 'tess' }, 1],
])('Restore is offered on an observation only if it works: %s', async (_, who, count) => {
  renderScreen(<TrashPage />, {
    records: [
      create('student', { name: 'Ana' }, 'ana'),
      create('plan', { studentId: 'ana', caseManagerId: who.manager }, 'plan'),
      create('observation', { studentId: 'ana', planId: 'plan', authorId: who.authorId }, 'seen'),
      remove('observation', 'seen'),
    ],
    answers: {
      'GET /api/sync/history/observation/seen': () => [{ action: 'delete', userId: who.deleter }],
    },
  });
  await act(() => new Promise((resolve) => setTimeout(resolve, 50)));
  await expect.poll(() => screen.queryAllByText('Restore')).toHaveLength(count);
});

test('a new address is pending, not saved, and can be cancelled', async () => {
  const { requests } = renderScreen(<OwnAccount />, {
    answers: {
      'PATCH /api/auth/me': ({ email }) => ({ ...TESS, pendingEmail: email }),
      'DELETE /api/auth/pending-email': () => undefined,
      'GET /api/auth/me': () => TESS,
    },
  });
  await user.clear(screen.getByLabelText('Email'));
  await user.paste('new@school.test');
  await press('Save Changes');
  await screen.findByText(/has not changed yet.*new@school\.test/);
  expect(screen.queryByText(/saved/)).toBeNull();
  expect(screen.getByLabelText('Email').value).toBe(TESS.email);

  await press('Cancel the change of email');
  await screen.findByText(/^Change cancelled/);
  expect(requests.at(-1).route).toBe('DELETE /api/auth/pending-email');
  expect(screen.queryByText(/Your email changes to/)).toBeNull();
});

const RENAMED_ELSEWHERE = {
  'GET /api/auth/me': () => ({ ...TESS, name: 'Tess Oak' }),
  'PATCH /api/auth/me': (body) => ({ ...TESS, name: 'Tess Oak', ...body }),
};

test('a name that was changed on two devices shows both, and is saved once she chooses', async () => {
  const { requests } = renderScreen(<OwnAccount />, { answers: RENAMED_ELSEWHERE });
  await user.type(screen.getByLabelText('Name'), '!{Enter}');
  await screen.findByText(/Saved now: Tess Oak\s+Yours: Tess Hale!/);
  expect(requests).toEqual([]);
  await user.click(screen.getByText('Keep mine'));
  screen.getByText('Save again to store your choice.');
  await press('Save Changes');
  await screen.findByText('Changes saved successfully!');
  expect(requests.map(({ body }) => body)).toEqual([{ name: 'Tess Hale!' }]);
});

test('the account sends only what she changed, and shows what another device saved', async () => {
  const { requests } = renderScreen(<OwnAccount />, {
    answers: RENAMED_ELSEWHERE,
  });
  await user.type(screen.getByLabelText('School'), 'Elm{Enter}');
  await screen.findByDisplayValue('Tess Oak');
  expect(requests.map(({ body }) => body)).toEqual([{ school: 'Elm' }]);
});

test('a choice of appearance is sent alone, and brings those of another device', async () => {
  const appearance = { theme: 'light', primaryColor: 'indigo', fontSize: 'medium' };
  const answer = { ...TESS, appearance: { ...appearance, theme: 'dark', fontSize: 'large' } };
  const { requests, store } = renderScreen(<AppearanceFields />, {
    user: { ...TESS, appearance },
    answers: { 'PATCH /api/auth/me': () => answer },
  });
  await press('Large');
  await expect.poll(() => store.getState().appearance).toEqual(answer.appearance);
  expect(requests[0].body).toEqual({ appearance: { fontSize: 'large' } });
});

test('deleting an account does not claim to delete the school’s classes', () => {
  renderScreen(<DeleteAccountDialog />);
  screen.getByText(/The school’s classes and students stay with the school/);
});

test.each([
  ['parent', false],
  ['teacher', true],
] as const)('a %s reads about classes and gradebooks of her own: %s', (role, isTold) => {
  const close = () => null;
  renderScreen(
    <>
      <PrivacyDialog onDeleteAccount={close} onClose={close} />
      <DeleteAccountDialog userId="tess" onClose={close} />
    </>,
    { user: { ...TESS, role } },
  );
  expect(screen.queryAllByText(/Your own classes|gradebook/)).toHaveLength(isTold ? 2 : 0);
  expect(screen.queryAllByText(/Their records stay with the school/)).toHaveLength(isTold ? 0 : 1);
});

// @vitest-environment jsdom
// An import brings nobody back unasked, and shows the access that it did not end.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { renderScreen } from '@/sync/testing/renderScreen';
import { DoubtsCard } from './DoubtsCard';
import { RemainingLinks } from './RemainingLinks';

const press = async (name) => user.click(await screen.findByRole('button', { name }));

test('no shortcut adds an erased student again', async () => {
  const doubt = (key, erasedOn, candidates) => ({
    key,
    place: 'Row',
    description: key,
    erasedOn,
    candidates,
  });
  const like = [{ id: 'known', description: 'Known' }];
  const doubts = [
    doubt('ana', '2026-09-01', []),
    doubt('ben', '2026-09-01', like),
    doubt('cy', null, like),
  ];
  const choose = vi.fn();
  renderScreen(<DoubtsCard preview={{ doubts }} choices={{}} choose={choose} />);

  const erased = screen.getByLabelText('Row: ana');
  expect([...erased.options].map(({ text }) => text)).toEqual([
    'Select…',
    'Leave out',
    'Add again',
  ]);
  expect(erased.value).toBe('');
  expect(screen.queryByRole('button', { name: /single matches/ })).toBeNull();
  await press(/^The rest are new/);
  expect(choose).toHaveBeenCalledWith({ matches: { cy: { is: 'new' } } });
});

test('a link that remains can be ended', async () => {
  const remainingLinks = [
    { studentId: 'ana', studentName: 'Ana', guardianId: 'pat', guardianName: 'Pat' },
  ];
  renderScreen(<RemainingLinks />, {
    answers: {
      'GET /api/admin/roster': () => ({ remainingLinks: [...remainingLinks] }),
      'DELETE /api/admin/students/ana/guardians/pat': () => remainingLinks.pop(),
    },
  });
  await press('End Access: Pat, guardian of Ana');
  await press('End Access');
  await screen.findByText('Access ended');
  await expect.poll(() => screen.queryByText('Still has access')).toBeNull();
});

// @vitest-environment jsdom
// Typing transfer courses while the network fails.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { DEFAULT_CARD_SETTINGS } from '@/domain/reportCards/settings';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { TransferCard } from './TransferCard';

test('each course is sent once under its own id, and again under the same one', async () => {
  const card = <TransferCard studentId="ana" courses={[]} settings={DEFAULT_CARD_SETTINGS} />;
  const { requests } = renderScreen(card, { address: '/?adding=yes' });
  await user.type(screen.getByLabelText('School'), 'Elm');
  await user.selectOptions(screen.getByLabelText('School year'), '2020');
  await user.type(screen.getByLabelText('Course'), 'Art{Tab}b+{Enter}{Enter}Gym{Tab}p{Enter}');
  await screen.findByText(/^Gym .* is not saved yet/);
  expect(requests).toMatchObject([
    { body: { school: 'Elm', year: 2020, title: 'Art', letter: 'B+', mark: null } },
    { body: { school: 'Elm', year: 2020, title: 'Gym', letter: null, mark: 'pass' } },
  ]);
  expect(requests[0].route).not.toBe(requests[1].route);

  await user.click(screen.getAllByText('Try again')[0]);
  await expect.poll(() => requests[2]).toEqual(requests[0]);
});

// @vitest-environment jsdom
// Whose name and logo head a teacher's own cards.
import { screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { renderScreen } from '../testing/renderScreen';
import { sampleCard } from './testing/sampleCard';
import { useOwnLetterhead } from './useOwnLetterhead';

const meta = Object.assign(document.createElement('meta'), { name: 'public-settings' });
afterEach(() => meta.remove());

function Heading() {
  const { field, headed } = useOwnLetterhead();
  const { school } = headed(sampleCard({ school: { name: '', letterhead: '', logoId: 'logo' } }));
  return (
    <>
      {field}
      <output>{`${school.name} ${school.logoId}`}</output>
    </>
  );
}

test.each([
  [{ registration: 'invitation' }, true],
  [{ registration: 'anyone' }, false],
  [{ registration: 'invitation', planRequired: true }, false],
])('only a school’s installation heads them: %o', (settings, isSchool) => {
  meta.content = JSON.stringify({ schoolName: 'Oak', ...settings });
  document.head.append(meta);
  renderScreen(<Heading />);
  expect(/Oak|logo/.test(screen.getByRole('status').textContent)).toBe(isSchool);
  expect(screen.queryByLabelText('School') === null).toBe(isSchool);
});

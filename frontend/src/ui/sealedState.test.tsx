// @vitest-environment jsdom
// Words in a location's state.
import { renderHook } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { randomKey, setPageKey } from '@/lib/sealing/pageKey';
import { sealedState, useSealedState } from './sealedState';

function read(state: unknown) {
  const wrapper = ({ children }) => (
    <MemoryRouter initialEntries={[{ pathname: '/', state }]}>{children}</MemoryRouter>
  );
  return renderHook(useSealedState, { wrapper }).result.current;
}

test('they open for her, and for nobody else', () => {
  const state = sealedState({ message: 'About Zebulon' });
  expect(JSON.stringify(state)).not.toContain('Zebulon');
  expect(read(state)).toEqual({ message: 'About Zebulon' });
  setPageKey(randomKey());
  expect(read(state)).toBeNull();
});

test('words that are in the clear are not shown', () => {
  expect(read({ message: 'About Zebulon' })).toBeNull();
});

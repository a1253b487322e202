// @vitest-environment jsdom
// Values kept in the query string.
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { randomKey, setPageKey, unsealText } from '@/lib/sealing/pageKey';
import { useUrlParam } from './useUrlParam';

beforeEach(() => setPageKey(randomKey()));
afterEach(cleanup);

function Filters() {
  const [query, setQuery] = useUrlParam('q');
  const [tab, setTab] = useUrlParam('tab', 'all');
  const [open, setOpen] = useUrlParam('open', '', { push: true });
  function clear() {
    setQuery('');
    setTab('all');
  }
  return (
    <>
      <input aria-label="Search" value={query} onChange={(event) => setQuery(event.target.value)} />
      <button onClick={clear}>Clear {tab}</button>
      <button onClick={() => setOpen('7')}>{open ? 'Opened' : 'Open'}</button>
    </>
  );
}

function visit(url: string) {
  const router = createMemoryRouter([{ path: '/', element: <Filters /> }], {
    initialEntries: [url],
  });
  render(<RouterProvider router={router} />);
  return router;
}

test('two changes in one event both reach the URL', async () => {
  const router = visit('/?q=ana&tab=late&keep=1');
  await userEvent.click(screen.getByRole('button', { name: 'Clear late' }));
  expect(router.state.location.search).toBe('?keep=1');
});

test('typing in the middle of a search keeps every key and the caret', async () => {
  const router = visit('/?q=ad');
  await userEvent.type(screen.getByRole('textbox'), 'bc', { initialSelectionStart: 1 });
  expect(unsealText(new URLSearchParams(router.state.location.search).get('q'))).toBe('abcd');
});

test('a search comes back from its address for her, and for nobody else', async () => {
  const router = visit('/');
  await userEvent.type(screen.getByRole('textbox'), 'Zebulon');
  const { search } = router.state.location;
  expect(search).not.toContain('Zebulon');

  cleanup();
  visit(`/${search}`);
  expect(screen.getByRole('textbox').value).toBe('Zebulon');

  cleanup();
  setPageKey(randomKey());
  visit(`/${search}`);
  expect(screen.getByRole('textbox').value).toBe('');
});

test('a search written into a link works, and leaves the address', async () => {
  const router = visit('/?q=Zebulon&keep=1');
  await waitFor(() => expect(router.state.location.search).toMatch(/^\?q=sealed1\..*&keep=1$/));
  expect(screen.getByRole('textbox').value).toBe('Zebulon');
});

test('Back closes the open record', async () => {
  const router = visit('/');
  await userEvent.click(screen.getByRole('button', { name: 'Open' }));
  screen.getByRole('button', { name: 'Opened' });
  await act(() => router.navigate(-1));
  screen.getByRole('button', { name: 'Open' });
});

// @vitest-environment jsdom
import { configureStore } from '@reduxjs/toolkit';
import { createMemoryRouter } from 'react-router-dom';
import { afterEach, expect, test, vi } from 'vitest';
import type { Schemas } from '@/domain/records/records';
import { demoUser } from '@/domain/sample/personas';
import { setTranslator, t } from '@/lib/words';
import type { Client } from '@/sync/Client';
import { connectionSlice, rootReducer, userSlice } from '@/sync/state';
import { follow } from './follow';

afterEach(() => {
  setTranslator(null);
  document.documentElement.removeAttribute('dir');
  document.documentElement.removeAttribute('lang');
});

test('a link, then the page, then each account decides the language', async () => {
  const store = configureStore({ reducer: rootReducer });
  const router = createMemoryRouter([{ path: '*' }], { initialEntries: ['/login?lang=es'] });
  const parent = { ...demoUser('parent', 'school.example'), language: null };
  const request = vi.fn(() => Promise.resolve<Schemas['User']>(parent));
  const signIn = (user: Schemas['User']) => store.dispatch(userSlice.actions.changed(user));

  await follow({ store, client: { request } as unknown as Client }, router);
  expect(t('Cancel')).toBe('Cancelar');
  await router.navigate('/subscription');
  expect(t('Cancel')).toBe('Cancel');
  await router.navigate('/dashboard');

  // An account with no language gets the present one.
  store.dispatch(connectionSlice.actions.changed({ signIn: 'active' }));
  signIn(parent);
  await expect.poll(() => store.getState().user?.language).toBe('es');
  expect(request).toHaveBeenLastCalledWith('PATCH /api/auth/me', { body: { language: 'es' } });

  // One that has chosen on another device keeps its own, though this browser's copy has none.
  request.mockClear().mockResolvedValue({ ...parent, id: 'other', language: 'vi' });
  signIn({ ...parent, id: 'other' });
  await expect.poll(() => document.documentElement.lang).toBe('vi');
  expect(request.mock.calls).toEqual([['GET /api/auth/me']]);

  signIn({ ...demoUser('teacher', 'school.example'), language: 'vi' });
  expect(t('Cancel')).toBe('Cancel');
});

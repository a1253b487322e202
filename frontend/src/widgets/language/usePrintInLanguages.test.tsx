// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { NotifyContext } from '@/ui/feedback/useNotify';
import { PrintContext } from '@/ui/print/usePrint';
import { usePrintInLanguages } from './usePrintInLanguages';

vi.mock('@/lib/language/load', () => ({
  loadLanguage: () => Promise.reject(new Error('Offline')),
}));

test('a slip whose language cannot be loaded is printed in English, and she is told', async () => {
  const [print, notify] = [vi.fn(), vi.fn()];
  const wrapper = ({ children }) => (
    <NotifyContext value={notify}>
      <PrintContext value={print}>{children}</PrintContext>
    </NotifyContext>
  );
  const { result } = renderHook(usePrintInLanguages, { wrapper });
  act(() => result.current(['ar', 'en'], (languageOf) => languageOf('ar').direction));
  await vi.waitFor(() => expect(print).toHaveBeenCalledWith('ltr'));
  expect(notify.mock.calls[0][0].message).toMatch(/^Arabic could not be loaded/);
});

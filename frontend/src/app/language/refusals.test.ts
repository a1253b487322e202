import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadLanguage } from '@/lib/language/load';
import { setTranslator, t } from '@/lib/words';
import { inPageLanguage } from './refusals';

beforeAll(async () => setTranslator(await loadLanguage('es')));
afterAll(() => setTranslator(null));

test('a cause is told with its parameters', () => {
  const cause = { code: 'too_many_attempts', seconds: 61 } as const;
  const { error } = inPageLanguage({ code: 'too_many_attempts', cause, error: 'No.', fields: {} });
  expect(error).toBe('Demasiados intentos. Inténtelo de nuevo en 2 min.');
});

test('a field’s problem is found by its English, and an unknown one is told in general', () => {
  const fields = { note: 'Use at most 500 characters.', day: 'Something new.' };
  expect(inPageLanguage({ code: 'invalid_input', error: 'Check it.', fields }).fields).toEqual({
    note: 'Use como máximo 500 caracteres.',
    day: 'Esto no se aceptó. Revíselo e inténtelo de nuevo.',
  });
});

test('the forms’ own rules are translated with their numbers', () => {
  expect(t('Use at most 2,000 characters')).toBe('Use como máximo 2,000 caracteres.');
  expect(t('Nickname is required')).toBe('Este campo es obligatorio.');
});

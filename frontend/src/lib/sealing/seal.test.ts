// Sealed text opens with its own key only.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seal, unseal } from './seal';

const KEY = new Uint8Array(32).fill(7);

test('any text comes back, from a form that a URL leaves as it is', () => {
  const comesBack = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    const sealed = seal(KEY, text);
    expect(encodeURIComponent(sealed)).toBe(sealed);
    expect(unseal(KEY, sealed)).toBe(text);
  });
  fc.assert(comesBack, { seed: 1 });
});

test('another key, or a damaged value, opens nothing', () => {
  const sealed = seal(KEY, 'Ana');
  expect(unseal(new Uint8Array(32), sealed)).toBeNull();
  expect(unseal(KEY, sealed.slice(0, -4))).toBeNull();
});

test('the same text is never sealed alike', () => {
  expect(seal(KEY, 'Ana')).not.toBe(seal(KEY, 'Ana'));
});

test('a stored value still opens', () => {
  const stored = 'sealed1.kBnuX08ZcomdTjUJvSBl1rnoxuDTzfPuxFmX8EzGHZMwN3EDoEMns7bnTzqosaV2NaE';
  expect(unseal(KEY, stored)).toBe('Siobhán');
});

test('records take less room than they would in the clear', () => {
  const rows = Array.from({ length: 5000 }, (_, id) => ({ id, score: (id * 37) % 101 }));
  const text = JSON.stringify(rows);
  expect(seal(KEY, text).length).toBeLessThan(text.length / 2);
});

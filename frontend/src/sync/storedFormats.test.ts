// Edits that each earlier format queued in a browser are still read.
import { expect, test } from 'vitest';
import { SealedStorage } from '@/lib/sealing/SealedStorage';
import { Outbox } from './Outbox';

const STORED = import.meta.glob('../../../tests/fixtures/formats/*/outbox.json', {
  eager: true,
  import: 'default',
});

test.each(Object.entries(STORED))(
  '%s is pending as it was stored, and again once it is sealed',
  (_, batch) => {
    const key = 'outbox:ada:001766650000000:a';
    let stored = JSON.stringify(batch);
    const store = new SealedStorage({
      length: 1,
      key: () => key,
      getItem: () => stored,
      setItem: (_, value) => (stored = value),
    });
    const pending = () => new Outbox('ada', store, () => {}).pending();

    expect(pending()).toMatchObject([{ key, edits: batch.edits }]);
    expect(stored).toMatch(/^sealed1\./);
    expect(pending()).toMatchObject([{ key, edits: batch.edits }]);
  },
);

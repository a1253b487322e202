import { expect, test } from 'vitest';
import { withPhonesInOrder } from './numbers';

test.each(['555-010-0177', '(555) 010-0199', '+1 555 010 0199', '٥٥٥-٠١٠-٠١٧٧'])(
  '%s stays left to right among Arabic words',
  (phone) => expect(withPhonesInOrder(`رقمي ${phone} شكرا`)).toBe(`رقمي \u2066${phone}\u2069 شكرا`),
);

test.each(['Call 555-010-0177', 'هنا https://school.test/2027-01-04'])('%s is left alone', (text) =>
  expect(withPhonesInOrder(text)).toBe(text),
);

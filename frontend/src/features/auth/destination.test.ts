// `?next=` leads only to a page of this site.
import { expect, test } from 'vitest';
import { nextIn, signInPage } from './destination';

const search = (next: string) => `?next=${encodeURIComponent(next)}`;

test('a page keeps its query, also after a refused visit to the provider', () => {
  const page = '/grade-tracker?class=1&term=2';
  expect(nextIn(search(page))).toBe(page);
  expect(nextIn(search(signInPage(page)))).toBe(page);
  expect(nextIn(search(signInPage()))).toBeUndefined();
});

test.each(['', 'https://a.test', '//a.test', '/\\a.test', '/\t/a.test', '/api/auth/oidc/start'])(
  '%j is ignored',
  (next) => {
    expect(nextIn(search(next))).toBeUndefined();
    expect(nextIn(search(signInPage(next)))).toBeUndefined();
  },
);

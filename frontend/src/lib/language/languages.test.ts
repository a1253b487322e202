// The server passes the same cases.
import { expect, test } from 'vitest';
import cases from '../../../../tests/fixtures/language-cases.json';
import { languageOn } from './languages';

test.each(cases)('a contact’s $contact with $home at home is $language', (given) => {
  expect(languageOn(given.contact, given.home)).toBe(given.language);
});

import { expect, test } from 'vitest';
import cases from '../../../../tests/fixtures/gpa-cases.json';
import { gpaOf } from './gpa';

test.each(cases)('$name', ({ courses, expected }) => {
  expect(gpaOf(courses)).toMatchObject(expected);
});

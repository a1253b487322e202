import { expect, test } from 'vitest';
import { mergeField } from './merge';

const row = (id, name, weight = 10) => ({ id, name, weight });
const final = (term, percent, comment = '') => ({ term, percent, comment });

test.each([
  ['rows that both added', ['a'], ['a', 'mine'], ['a', 'theirs'], ['a', 'theirs', 'mine']],
  ['the first rows of a blank list', [''], ['mine'], ['theirs'], ['theirs', 'mine']],
  ['a rewording and a removal', ['a', 'b', 'c'], ['A', 'b', 'c'], ['a', 'b'], ['A', 'b']],
  ['a new order and a new row', ['a', 'b'], ['b', 'a'], ['a', 'b', 'c'], ['b', 'a', 'c']],
  [
    'two parts of one row, and a new row',
    [row('1', 'Tests')],
    [row('1', 'Exams')],
    [row('2', 'Labs'), row('1', 'Tests', 60)],
    [row('2', 'Labs'), row('1', 'Exams', 60)],
  ],
  [
    'the finals of two terms',
    [final('q1', null), final('q2', null)],
    [final('q1', 90), final('q2', null)],
    [final('q1', null), final('q2', 0, 'Absent')],
    [final('q1', 90), final('q2', 0, 'Absent')],
  ],
  [
    'a blank row that was made again',
    [row('1', '')],
    [row('1', 'A')],
    [row('2', '')],
    [row('1', 'A')],
  ],
])('joins %s', (_, opened, mine, theirs, value) => {
  expect(mergeField('list', { opened, mine, theirs })).toEqual({ value, clashes: [] });
});

test.each([
  ['one text', 'a', 'b', 'c', 'field'],
  ['a row that both reworded', ['a'], ['b'], ['c'], 'field'],
  ['rows that cannot be told apart', ['a'], ['a', 'a'], ['a', 'b'], 'field'],
  ['a row that one removed and the other changed', [row('1', 'A')], [], [row('1', 'B')], 'field'],
  ['one final', [final('q1', null)], [final('q1', 90)], [final('q1', 0)], 'field.0.percent'],
])('asks about %s', (_, opened, mine, theirs, path) => {
  const versions = { opened, mine, theirs };
  expect(mergeField('field', versions)).toMatchObject({ value: mine, clashes: [{ path }] });
  expect(mergeField('field', versions, 'theirs').value).toEqual(theirs);
});

import { expect, test } from 'vitest';
import { matchesStandard } from './choices';
import { asStandard, leavesOf, outlineOf, outlineRows } from './outline';
import { SKILL_SCALE } from './scale';
import { gradeOptions } from './sets';

function item(id, parentId, name, retired = false) {
  return { id, parentId, code: id, name, description: null, gradeLevels: [], retired };
}

const SET = [
  item('F', null, 'Fractions'),
  item('F.A', 'F', 'Meaning', true),
  item('F.A.1', 'F.A', 'Names a part of a whole'),
  item('F.A.2', 'F.A', 'Uses a number line', true),
  item('F.3', 'F', 'Compares two of them'),
  item('G', null, 'Geometry'),
  item('G.1', 'G', 'Sorts shapes'),
];
const ids = (nodes) => nodes.map((node) => node.item.id);
const shown = (roots, typed, toggled = []) =>
  ids(outlineRows(roots, typed, new Map(toggled)).map(({ node }) => node));

test('a branch gives its lowest standards that are offered, also under a retired heading', () => {
  const [fractions] = outlineOf(SET);
  expect(ids(leavesOf([fractions]))).toEqual(['F.A.1', 'F.3']);
  expect(ids(leavesOf(outlineOf(SET, () => true)))).toEqual(['F.A.1', 'F.3', 'G.1']);
  expect(asStandard(fractions.children[0], SKILL_SCALE).strand).toBe('Meaning');
});

test('a search shows each match with what is above it and under it', () => {
  expect(shown(outlineOf(SET), 'whole')).toEqual(['F', 'F.A.1']);
  expect(shown(outlineOf(SET), 'geometry')).toEqual(['G', 'G.1']);
  expect(shown(outlineOf(SET), 'number line')).toEqual([]);
});

test('a set of 3,000 starts closed, and opens only where she looks', () => {
  const large = Array.from({ length: 3000 }, (_, n) =>
    item(`S.${n}`, n % 100 === 0 ? null : `S.${n - (n % 100)}`, 'Sample'),
  );
  const roots = outlineOf(large);
  expect(shown(roots, '')).toHaveLength(30);
  expect(shown(roots, '', [['S.100', true]])).toHaveLength(129);
  expect(shown(roots, 's2999')).toEqual(['S.2900', 'S.2999']);
});

test('every typed word must be found, and a code needs no punctuation', () => {
  const standard = { code: '3.NF.A.1', name: 'Names a fraction', description: 'With a café menu' };
  const finds = (typed) => matchesStandard(typed, standard);
  expect(['', '3nfa1', '3.nf.', 'fraction, names', 'cafe'].map(finds)).not.toContain(false);
  expect(['3nfa2', 'fraction shapes', '%'].map(finds)).not.toContain(true);
});

test('grades are in school order', () => {
  const labels = gradeOptions(['10', '2', null, 'K', 'k', '6-8', 'High school']).map(
    ({ label }) => label,
  );
  expect(labels).toEqual(['Grade K', 'Grade 2', 'Grades 6-8', 'Grade 10', 'High school']);
});

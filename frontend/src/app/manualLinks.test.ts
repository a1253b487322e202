// The manual and the legal texts link only to pages, topics and sections that exist.
import { matchPath } from 'react-router-dom';
import { expect, test } from 'vitest';
import { findTopic, TOPICS } from '@/domain/manual/topics';
import pages from '../../../data/pages.json';
import index from '../../../docs/manual/README.md?raw';

const TEXTS = import.meta.glob<string>(
  ['../../../docs/manual/**/*.md', '../features/legal/**/*.md', '!**/README.md'],
  { query: '?raw', import: 'default', eager: true },
);

function linksIn(markdown: string): string[] {
  return [...markdown.matchAll(/\]\(([^)]*)\)/g)].map(([, target]) => target ?? '');
}

function leadsSomewhere(link: string): boolean {
  const [pathname = '', search] = link.replace(/#.*/, '').split('?');
  if (!link.startsWith('/') || !pages.some(({ path }) => matchPath(path, pathname))) return false;

  const { topic: name, section } = Object.fromEntries(new URLSearchParams(search));
  if (pathname !== '/documentation' || name === undefined) return true;
  const slugs = findTopic(name)?.sections.map(({ slug }) => slug);
  return slugs !== undefined && (section === undefined || slugs.includes(section));
}

test.each(Object.entries(TEXTS))('every link in %s leads somewhere', (_file, markdown) => {
  expect(linksIn(markdown).filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test.each([
  '/nowhere',
  'grades.md',
  '/documentation?topic=README',
  '/documentation?topic=faq&section=nothing',
])('%s counts as broken', (link) => {
  expect(leadsSomewhere(link)).toBe(false);
});

test.each(TOPICS)('$name has an intro, and sections with addresses of their own', (topic) => {
  const slugs = topic.sections.map(({ slug }) => slug);
  expect(topic.intro).not.toBe('');
  expect(slugs).not.toEqual([]);
  expect(slugs).toEqual([...new Set(slugs)]);
});

test.each(TOPICS)('each section of $name says which roles it is for', ({ sections }) => {
  for (const { title, readers } of sections) {
    expect(readers.join(' '), title).toMatch(/^( ?(teacher|administrator|office|parent))+$/);
  }
});

test("the folder's index lists the topics in reading order", () => {
  const listed = linksIn(index).filter((link) => link.endsWith('.md'));
  expect(listed).toEqual(TOPICS.map(({ name }) => `${name}.md`));
});

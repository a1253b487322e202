// A page of the user manual, split into its sections, and their addresses in the app.
import { matches as containsText } from '@/lib/text';

export interface Section {
  slug: string;
  title: string;
  /** Markdown. */
  body: string;
  /** Other words that people use for the task. They are searched, and never shown. */
  otherWords: string;
  /** The roles that the section is written for. */
  readers: string[];
}

export interface Topic {
  /** The file's name without `.md`. */
  name: string;
  title: string;
  /** Markdown. */
  intro: string;
  sections: Section[];
}

function slugOf(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[a-z0-9]+/g);
  return words?.join('-') ?? '';
}

/** A note under a heading, such as `<!-- also: sub, sick day -->` or `<!-- for: parent -->`. */
const NOTE = /<!--\s*(also|for|english):(.*?)-->/gs;

export function noteIn(text: string, name: 'also' | 'for' | 'english'): string | undefined {
  return [...text.matchAll(NOTE)].find((note) => note[1] === name)?.[2]?.trim();
}

export function splitHeading(text: string) {
  const [heading = '', ...lines] = text.replace(NOTE, '').trim().split(/\r?\n/);
  return { title: heading.replace(/^#+ /, '').trim(), body: lines.join('\n').trim() };
}

export function parseTopic(name: string, markdown: string): Topic {
  const [opening = '', ...parts] = markdown.split(/^(?=## )/m);
  const { title, body: intro } = splitHeading(opening);
  const sections = parts.map((part) => {
    const section = splitHeading(part);
    const readers = noteIn(part, 'for') ?? noteIn(opening, 'for');
    return {
      ...section,
      slug: slugOf(section.title),
      otherWords: noteIn(part, 'also') ?? '',
      readers: readers?.split(/,\s*/) ?? [],
    };
  });
  return { name, title, intro, sections };
}

export function topicPath(topic: Topic, section?: Section): string {
  const path = `/documentation?topic=${topic.name}`;
  return section ? `${path}&section=${section.slug}` : path;
}

/** The words as a reader sees them, without link targets or emphasis marks. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/[*`]/g, '')
    .replace(/\s+/g, ' ');
}

/** Arabic's vowel marks and hamza, which many leave out when they type. */
const ARABIC_MARKS = /[\u064b-\u0655]/g;

function matches(query: string, ...texts: string[]): boolean {
  const bare = (text: string) => text.normalize('NFD').replace(ARABIC_MARKS, '');
  return containsText(bare(query), ...texts.map(bare));
}

/** A topic whose title matches stays whole. Any other keeps only the sections that match. */
export function filterTopics(topics: Topic[], query: string): Topic[] {
  return topics.flatMap((topic) => {
    if (matches(query, topic.title)) return [topic];
    const sections = topic.sections.filter(({ title, otherWords, body }) =>
      matches(query, title, otherWords, plainText(body)),
    );
    const isFound = sections.length > 0 || matches(query, plainText(topic.intro));
    return isFound ? [{ ...topic, sections }] : [];
  });
}

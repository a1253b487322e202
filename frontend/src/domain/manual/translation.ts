// The families' part of the manual in another language, from docs/manual/translations.
import { TEST_LANGUAGE, type PageLanguage } from '@/lib/language/languages';
import { disguise, disguiseMarkdown } from '@/lib/language/testLanguage';
import { noteIn, splitHeading, type Topic } from './topic';
import { TOPICS } from './topics';

export interface Manual {
  language: PageLanguage;
  topics: Topic[];
}

const FILES = import.meta.glob<string>('../../../../docs/manual/translations/*.md', {
  query: '?raw',
  import: 'default',
});

/** The English that is translated: the pages and sections that are written for parents. */
export const FAMILY_TOPICS: Topic[] = TOPICS.map((topic) => ({
  ...topic,
  sections: topic.sections.filter(({ readers }) => readers.includes('parent')),
})).filter(({ sections }) => sections.length > 0);

/** Each page and section takes the address of its English, so a link works in every language. */
export function parseTranslation(markdown: string): Topic[] {
  const pages = markdown.split(/^(?=# )/m).filter((page) => page.startsWith('# '));
  return pages.map((page) => {
    const [opening = '', ...parts] = page.split(/^(?=## )/m);
    const { title, body: intro } = splitHeading(opening);
    const sections = parts.map((part) => ({
      ...splitHeading(part),
      slug: noteIn(part, 'english') ?? '',
      otherWords: noteIn(part, 'also') ?? '',
      readers: ['parent'],
    }));
    return { name: noteIn(opening, 'english') ?? '', title, intro, sections };
  });
}

/** Rejects when the file cannot be fetched. */
export async function loadManual(language: PageLanguage): Promise<Manual> {
  if (language === TEST_LANGUAGE) return { language, topics: FAMILY_TOPICS.map(disguised) };
  const load = FILES[`../../../../docs/manual/translations/${language}.md`];
  if (!load) return { language: 'en', topics: TOPICS };
  return { language, topics: parseTranslation(await load()) };
}

function disguised({ name, title, intro, sections }: Topic): Topic {
  return {
    name,
    title: disguise(title),
    intro: disguiseMarkdown(intro),
    sections: sections.map((section) => ({
      ...section,
      title: disguise(section.title),
      body: disguiseMarkdown(section.body),
    })),
  };
}

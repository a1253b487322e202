// Each translation of the manual has exactly the sections that are written for parents.
import { describe, expect, test } from 'vitest';
import { LANGUAGES, type LanguageCode } from '@/lib/language/languages';
import { filterTopics, topicPath, type Topic } from './topic';
import { FAMILY_TOPICS, loadManual } from './translation';

function addresses(topics: Topic[]): string[] {
  return topics.flatMap((topic) => topic.sections.map((section) => topicPath(topic, section)));
}

const ENGLISH = addresses(FAMILY_TOPICS);
const OTHER_LANGUAGES = LANGUAGES.map(({ code }) => code).filter((code) => code !== 'en');

describe.each(OTHER_LANGUAGES)('docs/manual/translations/%s.md', (code) => {
  test('translates each section for parents once, and nothing else', async () => {
    const { language, topics } = await loadManual(code);
    const translated = addresses(topics);
    expect(language).toBe(code);
    expect({
      withNoTranslation: ENGLISH.filter((address) => !translated.includes(address)),
      withNoEnglish: translated.filter((address) => !ENGLISH.includes(address)),
    }).toEqual({ withNoTranslation: [], withNoEnglish: [] });
    expect(translated).toHaveLength(ENGLISH.length);
  });

  test('has no empty part, and links only to sections that it has', async () => {
    const { topics } = await loadManual(code);
    for (const { name, intro, sections } of topics) {
      expect(intro, name).not.toBe('');
      for (const { title, body } of sections) {
        expect(body, title).not.toBe('');
        for (const link of body.match(/\/documentation\?[^)]*section=[^)]*/g) ?? []) {
          expect(ENGLISH, title).toContain(link);
        }
      }
    }
  });
});

test.each<[LanguageCode, string, string]>([
  ['es', 'rubrica', 'see-the-rubric-for-my-childs-work'],
  ['ar', 'اضافة طفل', 'add-a-child'],
  ['zh', '请假', 'tell-the-school-that-your-child-is-sick-or-absent'],
  ['vi', 'doi mat khau', 'change-your-password'],
])('searching in %s for "%s" finds %s', async (code, query, slug) => {
  const found = filterTopics((await loadManual(code)).topics, query);
  expect(found.flatMap(({ sections }) => sections.map((section) => section.slug))).toContain(slug);
});

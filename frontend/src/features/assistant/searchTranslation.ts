// Finds the sections of a translated manual for a question in its language, or in English.
import MiniSearch, { type SearchResult } from 'minisearch';
import { plainText } from '@/domain/manual/topic';
import type { Manual } from '@/domain/manual/translation';
import { FIELD_WEIGHTS, namingWords, OFFERED, search, type Findings, type Passage } from './search';
import { termsIn } from './translatedWords';

/** A sure answer scores this many times as much as the next. The terms are rougher than in English. */
const SURE_LEAD = 2;
/** A section is offered when it has at least this share of the question's terms. */
const LEAST_SHARE = 1 / 4;

export function searchTranslation(question: string, { language, topics }: Manual): Findings {
  const passages = topics.flatMap((topic) => topic.sections.map((section) => ({ topic, section })));
  const tokenize = (text: string) => termsIn(text, language);
  const terms = new Set(tokenize(question));

  // There are fewer than a hundred sections, so an index for each question costs little.
  const index = new MiniSearch({ fields: Object.keys(FIELD_WEIGHTS), tokenize });
  index.addAll(
    passages.map(({ topic, section }, id) => ({
      id,
      title: section.title,
      otherWords: section.otherWords,
      topic: topic.title,
      body: plainText(section.body),
    })),
  );
  const fits = (result: SearchResult) =>
    namingWords(result) > 0 && result.terms.length >= terms.size * LEAST_SHARE;
  const results = index.search(question, { boost: FIELD_WEIGHTS }).filter(fits);
  const [best, next] = results;
  if (!best) return searchInEnglish(question, passages);

  const title = passages[best.id as number]?.section.title ?? '';
  const isTitle = terms.size > 1 && tokenize(title).join() === tokenize(question).join();
  const leads = best.score >= (next?.score ?? 0) * SURE_LEAD;
  return {
    passages: results.slice(0, OFFERED).flatMap(({ id }) => passages[id as number] ?? []),
    isSure: isTitle || (leads && namingWords(best) > terms.size / 2),
  };
}

/** She may ask in English, and still reads the answer in her language. */
function searchInEnglish(question: string, translated: Passage[]): Findings {
  const { passages, isSure } = search(question, 'parent');
  const translationOf = (english: Passage) =>
    translated.filter(
      ({ topic, section }) =>
        topic.name === english.topic.name && section.slug === english.section.slug,
    );
  return { passages: passages.flatMap(translationOf), isSure };
}

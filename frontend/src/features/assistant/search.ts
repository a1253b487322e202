// Finds the manual's sections for a question, and says whether the first is sure to be the answer.
import MiniSearch, { type SearchResult } from 'minisearch';
import type { Schemas } from '@/domain/records/records';
import { plainText, type Section, type Topic } from '@/domain/manual/topic';
import { TOPICS } from '@/domain/manual/topics';
import { stems } from './words';

export type Asker = Schemas['Role'] | 'visitor';

export interface Passage {
  topic: Topic;
  section: Section;
}

export interface Findings {
  /** Up to three, best first. Empty when the manual says nothing on the matter. */
  passages: Passage[];
  isSure: boolean;
}

export const OFFERED = 3;
export const FIELD_WEIGHTS = { title: 3, otherWords: 2.5, topic: 0.7, body: 0.7 };
/** A sure answer scores this many times as much as the next. */
const SURE_LEAD = 1.5;
/** A long question is mostly story, so three of its words and a wider lead are enough. */
const STORY = { words: 3, lead: 2 };
/** A shorter word is too often one letter away from some other word. */
const SHORTEST_TYPO = 7;

/** What a section counts for, by who asks and then by the role that it is written for. */
const ROLE_WEIGHTS: Record<Asker, Record<string, number>> = {
  teacher: { teacher: 1, administrator: 0.45, office: 0.3, parent: 0.3 },
  administrator: { teacher: 0.55, administrator: 1, office: 0.3, parent: 0.3 },
  office: { office: 1, parent: 0.3 },
  parent: { teacher: 0, administrator: 0, parent: 1 },
  visitor: { teacher: 1, administrator: 0.6, office: 0.5, parent: 0.8 },
};

const PASSAGES = TOPICS.flatMap((topic) => topic.sections.map((section) => ({ topic, section })));

const index = new MiniSearch({ fields: Object.keys(FIELD_WEIGHTS), tokenize: stems });
index.addAll(
  PASSAGES.map(({ topic, section }, id) => ({
    id,
    title: section.title,
    otherWords: section.otherWords,
    topic: topic.title,
    body: plainText(section.body),
  })),
);

/** The queries below are stems already, and stemming twice can change a word. */
const AS_STEMS = { tokenize: (query: string) => query.split(' ') };

function isInManual(stem: string): boolean {
  return index.search(stem, AS_STEMS).length > 0;
}

/** Only a stem that the manual lacks is taken for a typo. A word that it has means itself. */
function corrected(stem: string): string {
  if (isInManual(stem)) return stem;
  const near = (fuzzy: number) =>
    index.search(stem, { ...AS_STEMS, fuzzy }).flatMap(({ terms }) => terms);
  const letters = (word: string) => Array.from(word).sort().join('');
  // The library counts two swapped letters as two edits.
  const swapped = near(2).filter((term) => letters(term) === letters(stem));
  const slipped = stem.length >= SHORTEST_TYPO ? near(1) : [];
  return [...swapped, ...slipped].find((term) => term[0] === stem[0]) ?? stem;
}

function roleWeight(id: number, asker: Asker): number {
  const readers = PASSAGES[id]?.section.readers ?? [];
  return Math.max(0, ...readers.map((role) => ROLE_WEIGHTS[asker][role] ?? 0));
}

/** How many of the question's words name the section's task, and are not just in its text. */
export function namingWords({ match }: SearchResult): number {
  return Object.values(match).filter(
    (fields) => fields.includes('title') || fields.includes('otherWords'),
  ).length;
}

function isWorthOffering(result: SearchResult, words: string[]): boolean {
  const named = namingWords(result);
  if (named !== 1) return named > 1;
  // One word in common is weak, so the rest of the question must fit too.
  return result.terms.length >= words.length / 2 && words.every(isInManual);
}

function isSure([best, next]: SearchResult[], words: string[]): boolean {
  if (!best) return false;
  const title = PASSAGES[best.id as number]?.section.title ?? '';
  if (words.length > 1 && stems(title).join(' ') === words.join(' ')) return true;

  const lead = best.score / (next?.score ?? 0);
  const named = namingWords(best);
  if (named > words.length / 2) return lead >= SURE_LEAD;
  return named >= STORY.words && lead >= STORY.lead;
}

export function search(question: string, asker: Asker): Findings {
  const words = [...new Set(stems(question).map(corrected))];
  const results = index.search(words.join(' '), {
    ...AS_STEMS,
    boost: FIELD_WEIGHTS,
    boostDocument: (id: number) => roleWeight(id, asker),
  });
  const offered = results.slice(0, OFFERED);
  const isOnTopic = words.filter(isInManual).length > words.length / 2;
  if (!isOnTopic || !offered.some((result) => isWorthOffering(result, words))) {
    return { passages: [], isSure: false };
  }
  return {
    passages: offered.flatMap(({ id }) => PASSAGES[id as number] ?? []),
    isSure: isSure(offered, words),
  };
}

// Splits Spanish, Arabic, Chinese or Vietnamese into the terms that are searched. These are rough
// rules, which only need to treat a question and the manual alike.
import type { PageLanguage } from '@/lib/language/languages';

/** Without accents or vowel marks, which many leave out when they type. */
function wordsOf(text: string): string[] {
  const bare = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return (
    bare
      .replaceAll('đ', 'd')
      .replaceAll('ة', 'ه')
      .replaceAll('ى', 'ي')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Words that say nothing of what a question is about. */
const SPANISH_FILLER = new Set(
  wordsOf(`a al como con cual cuando de del donde el en es esta este esto hago hay la las le lo los me mi
  mis no o para por puedo que quiero se si su sus tengo tiene un una y ya yo necesito favor`),
);
const ARABIC_FILLER = new Set(
  wordsOf(`أريد أستطيع أن أنا أو أين إذا إلى التي الذي على عن في كيف لا لم لماذا ما ماذا مع من هذا
  هذه هل هو هي يمكن يمكنني`),
);
const CHINESE_FILLER =
  /为什么|怎么样|怎么办|怎么|怎样|如何|什么|哪里|哪些|可以|请问|这个|[我您你的了吗呢想或和在是]/g;
const VIETNAMESE_FILLER =
  /(?<!\p{L})(tôi|muốn|làm sao|thế nào|vì sao|tại sao|có thể|của)(?!\p{L})/giu;

const SPANISH_STEM_LENGTH = 6;

function spanish(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !SPANISH_FILLER.has(word))
    .map((word) => word.replace(/(?<=.{3})(ar|er|ir|[aeo]s?)$/, '').slice(0, SPANISH_STEM_LENGTH));
}

/** The article, the prepositions and the pronouns are written as part of the word. */
function arabic(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !ARABIC_FILLER.has(word))
    .map((word) => word.replace(/^([وبفك]?ال|لل)(?=.{2})/, ''))
    .map((word) => word.replace(/(?<=.{3})(ات|ون|ين|ها|تي|تك|[هيكا])$/, ''));
}

function pairsOf(parts: string[]): string[] {
  return parts.slice(1).map((part, place) => `${parts[place] ?? ''}_${part}`);
}

/** There are no spaces, and most words have two characters. */
function chinese(text: string): string[] {
  const runs =
    text
      .toLowerCase()
      .replace(CHINESE_FILLER, ' ')
      .match(/\p{sc=Han}+|[a-z0-9]+/gu) ?? [];
  return runs.flatMap((run) => (/^\w|^.$/u.test(run) ? [run] : pairsOf(Array.from(run))));
}

/** A space ends each syllable, and most words have two. */
function vietnamese(text: string): string[] {
  const clauses = text
    .normalize()
    .replace(VIETNAMESE_FILLER, ',')
    .split(/[,.?!:;]/);
  return clauses.flatMap((clause) => {
    const syllables = wordsOf(clause);
    return syllables.length === 1 ? syllables : pairsOf(syllables);
  });
}

const RULES: Partial<Record<PageLanguage, (text: string) => string[]>> = {
  es: spanish,
  ar: arabic,
  zh: chinese,
  vi: vietnamese,
};

export function termsIn(text: string, language: PageLanguage): string[] {
  return (RULES[language] ?? wordsOf)(text);
}

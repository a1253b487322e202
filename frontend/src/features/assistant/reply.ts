// What the assistant says, in Markdown.
import { topicPath } from '@/domain/manual/topic';
import type { Manual } from '@/domain/manual/translation';
import { msg, t } from '@/lib/words';
import { search, type Asker, type Passage } from './search';
import { searchTranslation } from './searchTranslation';

const ECHO_LENGTH = 30;
const GREETING = /^(hi|hello|hey|help|good (morning|afternoon|evening))( there)?\W*$/i;
const THANKS = /^(ok(ay)?\W*)?(thanks|thank you)( (so|very) much| a lot)?\W*$/i;
const OTHER_GREETING =
  /^¡?(hola|buen[oa]s \p{L}+|مرحب\S*|السلام عليكم|[你您]好|(xin )?chào)\P{L}*$/iu;
const OTHER_THANKS = /^¡?((muchas )?gracias|شكر\S*|谢谢[你您]?|c[ảá]m ơn)\P{L}*$/iu;
const NEEDS_A_PERSON = /\b(bugs?|broken|crash\w*|(contact|customer|tech\w*) support)\b/i;

const HAND_OVER = msg(
  'Choose **Ask a person instead** to take this to the [Support Center](/support).',
);
export const WELCOME = msg(
  'Hello. I am an automated assistant, and I answer from the [manual](/documentation). What would you like to do?',
);

/** The questions offered while the conversation is empty. */
export const STARTERS: Record<Asker, string[]> = {
  teacher: [
    'How do I import my roster?',
    'How do I enter grades in the grid?',
    'Does it work offline?',
  ],
  administrator: [
    'How do I invite staff?',
    'How do I import the whole school?',
    'How do I make a backup?',
  ],
  office: [
    'How do I start work in the office?',
    'How do I find a student quickly?',
    'How do I change my password?',
  ],
  parent: [
    msg('What homework is due tonight?'),
    msg('Why did my child get this grade?'),
    msg('How do I add another child?'),
  ],
  visitor: [
    msg('What does it cost?'),
    msg('Can I try it without an account?'),
    msg('Does it work offline?'),
  ],
};

function link({ topic, section }: Passage): string {
  return `[${section.title}](${topicPath(topic, section)})`;
}

/** The start of the question, escaped so that it shows as it was typed. */
function echo(question: string): string {
  const characters = Array.from(question.replace(/\s+/g, ' '));
  const start = characters.slice(0, ECHO_LENGTH).join('');
  const escaped = start.replace(/[!-/:-@[-`{-~]/g, '\\$&');
  return characters.length > ECHO_LENGTH ? `${escaped}…` : escaped;
}

function orAPerson(sentence: string): string {
  return `${sentence} ${t(HAND_OVER)}`;
}

export function replyTo(question: string, asker: Asker, manual?: Manual): string {
  if (GREETING.test(question) || OTHER_GREETING.test(question)) return t(WELCOME);
  if (THANKS.test(question) || OTHER_THANKS.test(question)) return t('You are welcome.');
  if (NEEDS_A_PERSON.test(question)) return orAPerson(t('I cannot help with that myself.'));

  const { passages, isSure } =
    manual && manual.language !== 'en'
      ? searchTranslation(question, manual)
      : search(question, asker);
  const [best, ...others] = passages;
  if (!best) {
    return orAPerson(
      t('I found nothing in the manual about “{question}”. Try other words.', {
        question: echo(question),
      }),
    );
  }

  if (!isSure) {
    return [
      t('I am not sure which part of the manual you need. The closest that I found:'),
      passages.map((passage) => `- ${link(passage)} (${passage.topic.title})`).join('\n'),
      orAPerson(t('Not there?')),
    ].join('\n\n');
  }

  const related = [...others.map(link), t('[More help](/support)')];
  return [
    `**${link(best)}** (${best.topic.title})`,
    best.section.body,
    t('See also: {links}', { links: related.join(' · ') }),
  ].join('\n\n');
}

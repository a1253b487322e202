// Names that are stored as text, but that the product itself supplied. They are translated while
// they are as it shipped them. Whatever the school typed or renamed stays as it is.
import { LANGUAGES } from '@/lib/language/languages';
import { isolated } from '@/lib/numbers';
import { msg, t, tc, translator } from '@/lib/words';
import { ACCOMMODATIONS } from '../specialEducation/accommodations';

/** Those of data/attendance.json. */
const CODES = [
  msg('Absent'),
  msg('Tardy'),
  msg('Excused absence'),
  msg('Excused tardy'),
  msg('School activity'),
];

export const ABSENCE_REASONS = [
  msg('Sick'),
  msg('Doctor or dentist'),
  msg('Family matter'),
  msg('Religious holiday'),
];
export const OTHER_REASON = msg('Other');

/** The usual relationships, and the usual labels of a phone number. */
const CONTACT_WORDS = [
  msg('Mother'),
  msg('Father'),
  msg('Parent'),
  msg('Guardian'),
  msg('Grandparent'),
  msg('Mobile'),
];

function ifShipped(shipped: readonly string[], name: string): string {
  return shipped.includes(name) ? t(name) : name;
}

export function codeInWords(name: string): string {
  return ifShipped(CODES, name);
}

export function accommodationInWords(name: string): string {
  return ifShipped(
    ACCOMMODATIONS.map(({ title }) => title),
    name,
  );
}

/** A report stores the chosen reason and the guardian's note as one text: 'Sick: a fever'. */
export function reasonInWords(reason: string): string {
  const chosen = ABSENCE_REASONS.find((each) => reason.startsWith(`${each}: `));
  if (!chosen) return isolated(ifShipped(ABSENCE_REASONS, reason));
  return `${t(chosen)}: ${isolated(reason.slice(`${chosen}: `.length))}`;
}

export function contactWord(word: string | null | undefined): string {
  if (word === 'Home') return tc('phone number', 'Home');
  if (word === 'Work') return tc('phone number', 'Work');
  return ifShipped(CONTACT_WORDS, word ?? '');
}

/** Outside English, one of the app's languages goes by its own name: 'Español' for 'Spanish'. */
export function languageInWords(name: string | null | undefined) {
  const known = translator && LANGUAGES.find(({ englishName }) => englishName === name);
  return known ? known.name : name;
}

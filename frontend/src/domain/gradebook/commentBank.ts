// Saved comments, in which {name} stands for the student's first name.
import type { Named } from '../classes/shownName';

export const NAME_SLOT = '{name}';
export const MAX_COMMENT = 10_000;

function givenNameOf({ name, givenName }: Named): string {
  if (givenName?.trim()) return givenName.trim();
  const afterComma = /,\s*(?!(?:jr|sr|ii|iii|iv)\.?$)(\S+)/i.exec(name);
  return afterComma?.[1] ?? name.trim().split(/[\s,]+/)[0] ?? name;
}

/** The preferred name, or else the given one. A preferred name loses the family name at its end. */
export function firstNameOf(student: Named): string {
  const [first, ...others] = student.preferredName?.trim().split(/\s+/) ?? [];
  if (!first) return givenNameOf(student);
  const familyWords = student.name.split(/[\s,]+/).filter((word) => word !== givenNameOf(student));
  return [first, ...others.filter((word) => !familyWords.includes(word))].join(' ');
}

export function withName(text: string, student: Named): string {
  return text.replace(/\{name\}/gi, () => firstNameOf(student));
}

/** Turns the student's names back into {name}. It minds case, so 'Will will' keeps its verb. */
export function withoutName(text: string, student: Named): string {
  const names = [student.name, student.preferredName, firstNameOf(student), givenNameOf(student)]
    .flatMap((name) => (name?.trim() ? [name.trim()] : []))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  const wholeName = new RegExp(`(^|[^\\p{L}{])(?:${names.join('|')})(?!\\p{L})`, 'gu');
  return text.replace(wholeName, `$1${NAME_SLOT}`);
}

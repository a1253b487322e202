// The standards that a teacher can choose without the server, and how typed words find one.
import { matches } from '@/lib/text';
import { live } from '../records/live';
import type { Records } from '../records/records';
import { BUILT_IN_SKILLS } from '../skills/builtInSkills';
import { compareStandards, skillAsStandard, standardsOfClass } from './classStandards';
import type { Standard } from './tags';

export interface Choice {
  standard: Standard;
  /** The heading under which it is offered. */
  group: string;
  /** The title of its set, for one that was found in the library. */
  source?: string;
}

/** More than a class teaches in a year. It keeps a stray click from adding a set of 3,000. */
export const MOST_AT_ONCE = 200;

/** The class's standards, and then the skills. Without a class, those of all her classes. */
export function ownChoices(records: Records, classId?: string): Choice[] {
  const classIds = classId ? [classId] : live(records, 'class').map(({ id }) => id);
  const used = classIds.flatMap((id) => standardsOfClass(records, id)).sort(compareStandards);
  const skills = [...BUILT_IN_SKILLS, ...live(records, 'skill')].map(skillAsStandard);
  const group = classId ? 'In this class' : 'In your classes';
  return withoutRepeats([
    ...used.map((standard) => ({ standard, group })),
    ...skills.map((standard) => ({ standard, group: 'Skills' })),
  ]);
}

/** Keeps the first choice of each standard. */
export function withoutRepeats(choices: readonly Choice[]): Choice[] {
  const first = new Map<string, Choice>();
  for (const choice of choices) {
    if (!first.has(choice.standard.standardId)) first.set(choice.standard.standardId, choice);
  }
  return [...first.values()];
}

function withoutPunctuation(code: string): string {
  return code.replace(/[^\p{L}\p{N}]/gu, '');
}

/** As the server searches: every word must be found, and `3nfa1` finds `3.NF.A.1`. */
export function matchesStandard(
  typed: string,
  { code, name, description }: Pick<Standard, 'code' | 'name' | 'description'>,
): boolean {
  const words = typed.split(/\s+/).map((word) => word.replace(/^[,;:."“”]+|[,;:."“”]+$/g, ''));
  return words.every((word) => {
    const bare = withoutPunctuation(word);
    const isInCode = bare !== '' && matches(bare, withoutPunctuation(code ?? ''));
    return isInCode || matches(word, code, name, description);
  });
}

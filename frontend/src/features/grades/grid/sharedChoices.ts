// The answers that settle several waiting entries at once, as after a paste over retaken cells.
import type { Typed } from './clipboard';
import type { WaitingCell } from './sheet';

/** 'Replace the last (18)' and 'Replace the last (7)' are the same answer. */
const withoutScore = (label: string) => label.replace(/ \(.*\)$/, '');

/** Each of `shown`'s choices that another entry offers too, with the entries that it settles. */
export function sharedChoices(shown: WaitingCell, waiting: WaitingCell[]) {
  const offers = ({ refusal }: WaitingCell, answer: string) =>
    Object.keys(refusal.choices ?? {}).some((label) => withoutScore(label) === answer);

  return Object.entries(shown.refusal.choices ?? {}).flatMap(([label, choice]) => {
    const answer = withoutScore(label);
    const typed: Typed[] = waiting
      .filter((each) => offers(each, answer))
      .map(({ cell, text, isAmended }) => ({ cell, text, isAmended, choice }));
    return typed.length > 1 ? { label: `${answer} in ${typed.length} cells`, typed } : [];
  });
}

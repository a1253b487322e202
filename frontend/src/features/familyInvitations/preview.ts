// What the administrator is asked before the invitations are made.
import { LANGUAGES } from '@/lib/language/languages';
import { plural } from '@/lib/text';
import type { Question } from '@/ui/feedback/useConfirm';
import { isParentOrGuardian } from '@/domain/contacts/relationships';
import type { Adult, Child } from './api';

function cautionAbout(child: Child): string | undefined {
  const { hasCustodyNote, mayPickUp, isOnRoster, relationship } = child;
  if (hasCustodyNote) return 'custody note';
  if (mayPickUp === false) return 'may not pick up';
  if (isOnRoster || isParentOrGuardian(relationship)) return undefined;
  return relationship ?? 'no relationship recorded';
}

/** A slip in a backpack can reach the adult whom a custody note is about. */
function toHandOver(onPaper: Adult[], everyone: Adult[]): string[] {
  const noted = everyone.flatMap(({ children }) => children.filter((it) => it.hasCustodyNote));
  const notedIds = new Set(noted.map(({ id }) => id));
  return onPaper.flatMap(({ name, children }) => {
    const child = children.find(({ id }) => notedIds.has(id));
    return child ? `${name}: ${child.name}’s record has a custody note` : [];
  });
}

/** Each of `invitees` has only the children who are checked. */
export function previewOf(invitees: Adult[], everyone: Adult[], byMail: boolean): Question {
  const students = new Set(invitees.flatMap(({ children }) => children.map(({ id }) => id)));
  const onPaper = invitees.filter(({ email }) => !byMail || !email);
  const printed = onPaper.length;
  const mailed = invitees.length - printed;
  const replaced = invitees.filter(({ invitedUntil }) => invitedUntil).length;
  const languages = LANGUAGES.flatMap(({ code, englishName }) => {
    const count = invitees.filter(({ language }) => language === code).length;
    return count > 0 ? `${count.toLocaleString('en-US')} in ${englishName}` : [];
  });
  const cautions = invitees.flatMap(({ name, children }) =>
    children.flatMap((child) => {
      const caution = cautionAbout(child);
      return caution ? `${name}, for ${child.name}: ${caution}` : [];
    }),
  );
  const numbers = [
    mailed > 0 && plural(mailed, 'email'),
    printed > 0 &&
      `${plural(printed, 'slip')} to print${byMail ? ', for those with no address' : ''}`,
    languages.join(', '),
    replaced > 0 && `${plural(replaced, 'adult was', 'adults were')} invited before`,
  ];
  const lists = [
    { heading: 'This makes', lines: numbers.filter((line) => line !== false) },
    { heading: 'Be sure of these', lines: cautions },
    { heading: 'Hand these slips over in person', lines: toHandOver(onPaper, everyone) },
  ];
  return {
    title: `Invite ${plural(invitees.length, 'adult')} for ${plural(students.size, 'student')}?`,
    message:
      'Whoever uses an invitation sees the whole record of each child on it. Any earlier invitation made out to these adults stops working.',
    lists: lists.filter(({ lines }) => lines.length > 0),
    confirmLabel: mailed > 0 ? 'Send emails' : 'Make slips',
  };
}

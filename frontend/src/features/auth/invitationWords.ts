// What the invitation page says, and how it reads what is typed or pasted into it.
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { inWords } from '@/lib/list';
import { msg, t, tn } from '@/lib/words';
import { errorMessage } from '@/ui/forms/errorMessage';
import { causeOf } from './gate';

export type Offer = Schemas['InvitationOffer'];

const TO_JOIN: Record<Schemas['Role'], string> = {
  teacher: msg('{inviter} invites you to join as a teacher.'),
  administrator: msg('{inviter} invites you to join as an administrator.'),
  office: msg('{inviter} invites you to join as a member of the office staff.'),
  parent: msg('{inviter} invites you to join as a parent.'),
};

export function describeOffer({ invitedBy: inviter, schoolName, role, childFirstNames }: Offer) {
  const school = schoolName || 'Teacher Toolkit';
  if (childFirstNames.length > 0) {
    const children = inWords(childFirstNames);
    const values = { inviter, school, children };
    return {
      title: t('Follow {children}’s progress', { children }),
      text: t('{inviter} invites you to {school} as {children}’s parent or guardian.', values),
      destination: '/children',
    };
  }
  return {
    title: t('Join {school}', { school }),
    text: t(TO_JOIN[role], { inviter }),
    destination: '/dashboard',
  };
}

/** `token` is what she gave, which may be a short code. */
export function problemOf(error: unknown, token: string): string {
  const cause = causeOf(error);
  if (cause?.code === 'too_many_attempts' && isShortCode(token)) {
    return tn(
      Math.ceil(cause.seconds / 60),
      'Too many wrong codes have been tried. Wait {count} minute, or scan the slip’s square or open the email’s link, which work now.',
      'Too many wrong codes have been tried. Wait {count} minutes, or scan the slip’s square or open the email’s link, which work now.',
    );
  }
  if (cause?.code === 'link_spent' && isShortCode(token)) {
    return t(
      'This code is mistyped, has expired or was already used. Check it, or ask the school for a new one.',
    );
  }
  const fields = error instanceof RequestError ? error.body?.fields : undefined;
  return fields?.token ?? errorMessage(error);
}

/** A link's token has 24 characters. A short code has ten, and perhaps some dashes. */
function isShortCode(token: string): boolean {
  return token.length < 20;
}

/** The token in a pasted link, or a typed code without its spaces. The server ignores a code's capitals. */
export function tokenIn(typed: string): string {
  // A code that is copied from Arabic text brings invisible marks of direction with it.
  return /token=([\w-]+)/.exec(typed)?.[1] ?? typed.replaceAll(/[\s\p{Cf}]/gu, '');
}

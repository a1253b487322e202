// The two cookies of a sign-in that scripts can read. Neither grants anything on the server.

/** Says who is signed in on this browser. */
const MARKER = 'toolkit_user';
/** Holds the key that unseals the user's data in this browser. Never copy it to other storage. */
const KEY = 'toolkit_key';

export function readCookie(name: string): string | null {
  const cookie = document.cookie.split('; ').find((each) => each.startsWith(`${name}=`));
  return cookie ? cookie.slice(name.length + 1) : null;
}

export function markedUserId(): string | null {
  return readCookie(MARKER);
}

/** The user's key. Null if she is not the one signed in, or the server has not sent the key. */
export function keyOf(userId: string): string | null {
  const key = readCookie(KEY) ?? '';
  return markedUserId() === userId && /^[0-9a-f]{64}$/i.test(key) ? key : null;
}

export function clearSignInCookies(): void {
  for (const name of [MARKER, KEY]) document.cookie = `${name}=; Path=/; Max-Age=0`;
}

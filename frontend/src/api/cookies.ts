// The two cookies of a sign-in that scripts can read. Neither grants anything on the server.

/** Says who is signed in on this browser. */
const MARKER = 'toolkit_user';
/** Opens what she has stored in it. Never copy it into any other storage. */
const KEY = 'toolkit_key';

function readCookie(name: string): string | null {
  const cookie = document.cookie.split('; ').find((each) => each.startsWith(`${name}=`));
  return cookie ? cookie.slice(name.length + 1) : null;
}

export function markedUserId(): string | null {
  return readCookie(MARKER);
}

/** Null unless she is the one signed in, and the server has sent her key. */
export function keyOf(userId: string): string | null {
  const key = readCookie(KEY) ?? '';
  return markedUserId() === userId && /^[0-9a-f]{64}$/i.test(key) ? key : null;
}

export function clearSignInCookies(): void {
  for (const name of [MARKER, KEY]) document.cookie = `${name}=; Path=/; Max-Age=0`;
}

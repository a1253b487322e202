// A language with no ASCII letters. Any that a page shows in it came from outside the catalogs.

const PLAIN = 'abcdefghijklmnopqrstuvwxyz';
const MARKED = 'áḃçďéḟĝĥíĵķĺṁñóṗǫŕšţúṽŵẋýž';

/** 'Due {day}' gives 'Ďúé {day}'. */
export function disguise(text: string): string {
  return text.replace(/{\w+}|<\/?\w+>|[a-z]/gi, (found) => {
    if (found.length > 1) return found;
    const marked = MARKED.charAt(PLAIN.indexOf(found.toLowerCase()));
    return PLAIN.includes(found) ? marked : marked.toUpperCase();
  });
}

/** The links still work. */
export function disguiseMarkdown(markdown: string): string {
  const pieces = markdown.split(/(\]\([^)]*\))/);
  return pieces.map((piece) => (piece.startsWith('](') ? piece : disguise(piece))).join('');
}

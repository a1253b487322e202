// Several names in a sentence.
const FORMAT = new Intl.ListFormat('en-US');

/** 'Ana', 'Ana and Ben', 'Ana, Ben, and Cy'. */
export function inWords(names: readonly string[]): string {
  return FORMAT.format(names);
}

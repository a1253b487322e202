// For tests: makes jsdom's `getComputedStyle` several times quicker, with the same answers.
//
// Each `findByRole` and each click asks for the styles of many elements, and jsdom tries every rule
// of every style sheet on each of them. Most rules name a tag or a class that the element lacks.

interface SelectorEngine {
  /** A rule such as `@keyframes` has no selector. */
  match: (selector: string | undefined, element: Element) => boolean;
}

/** The tag or the class that an element needs to match, such as `li` in `.menu > li:hover`. */
function neededName(selector: string): string | undefined {
  const subject =
    selector
      .trim()
      .split(/[\s>+~]/)
      .at(-1) ?? '';
  return /^\.?[\w-]+/.exec(subject)?.[0];
}

/** One name for each selector of a list. Null if one of them needs none, or is hard to read. */
function neededNames(list: string): string[] | null {
  const bare = list.replace(/\[[^[\]]*\]/g, '[]').replace(/\([^()]*\)/g, '()');
  if (/["'\\|]|\([^)]/.test(bare)) return null;
  const names = bare.split(',').map(neededName);
  return names.every((name) => name !== undefined) ? names : null;
}

/** The engine that jsdom uses only for style sheets. It is not part of jsdom's public interface. */
function styleEngine(): SelectorEngine {
  // jsdom makes it on first use.
  getComputedStyle(document.body);
  const key = Object.getOwnPropertySymbols(document).find((each) => each.description === 'impl');
  const inner = (key && Reflect.get(document, key)) as
    { _nwsapiDontThrow?: SelectorEngine } | undefined;
  if (!inner?._nwsapiDontThrow)
    throw new Error('jsdom has changed. Mend or remove quickStyles.ts.');
  return inner._nwsapiDontThrow;
}

function hasName(element: Element, name: string): boolean {
  // Part of a longer class counts too, since the engine has the last word.
  return name.startsWith('.')
    ? (element.getAttribute('class') ?? '').includes(name.slice(1))
    : name === element.localName;
}

/** Gives a function that undoes it. */
export function quickenStyles(): () => void {
  const engine = styleEngine();
  const { match } = engine;
  const needs = new Map<string, string[] | null>();

  engine.match = (selector, element) => {
    if (selector === undefined) return false;
    if (!needs.has(selector)) needs.set(selector, neededNames(selector));
    const mayMatch = needs.get(selector)?.some((name) => hasName(element, name)) ?? true;
    return mayMatch && match(selector, element);
  };
  return () => {
    engine.match = match;
  };
}

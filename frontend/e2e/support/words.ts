// Finds text that is in no catalog. Open the page with `?lang=qps` first.
import { expect, type Page } from '@playwright/test';

/** The same in every language. */
const NAMES = ['Teacher Toolkit'];

/** Runs in the page. What is marked `translate="no"`, such as a key or a language's name, is left out. */
function textsOnPage(): string[] {
  const attributes = ['aria-label', 'aria-description', 'placeholder', 'title', 'alt'];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    // An option has no box of its own while its list is closed.
    const isShown = (element.closest('select') ?? element).checkVisibility();
    if (!isShown || element.closest('[translate="no"]')) continue;
    texts.push(...attributes.map((name) => element.getAttribute(name) ?? ''));
    if (element instanceof HTMLTextAreaElement) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    texts.push(own.map((node) => node.data).join(''));
  }
  return texts;
}

/**
 * Fails on any ASCII letter in the page's visible text, labels, placeholders and titles, other than
 * in `typedData`: what people typed, such as the names of the school, a child and a class.
 */
export async function expectOnlyCatalogText(page: Page, typedData: (string | RegExp)[] = []) {
  await expect(page.locator('html')).toHaveAttribute('lang', 'qps');
  // The longest go first, so that 'Ana' does not break up 'Ana Reyes'.
  const allowed = [...NAMES, ...typedData].sort((a, b) => String(b).length - String(a).length);
  const withoutTyped = (text: string) =>
    allowed.reduce<string>((rest, typed) => rest.split(typed).join(' '), text);

  async function untranslated() {
    const texts = await page.evaluate(textsOnPage);
    return [...new Set(texts.filter((text) => /[a-z]/i.test(withoutTyped(text))))];
  }
  await expect.poll(untranslated, { message: 'text outside the catalogs' }).toEqual([]);
}

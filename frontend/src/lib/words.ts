// Text in the reader's language. The English is the key, so English needs no catalog. This file is
// in every first load: the rest is in `language/`, which comes only with another language.
import type { Translator } from './language/translator';

export type Values = Record<string, string | number>;

/** The page's language. Null in English. */
export let translator: Translator | null = null;

export function setTranslator(next: Translator | null): void {
  translator = next;
}

/** Puts each value in the place of its `{name}`. A name with no value stays, for `withElements`. */
export function fill(text: string, values?: Values): string {
  return values ? text.replace(/{(\w+)}/g, (all, name: string) => `${values[name] ?? all}`) : text;
}

/** `t('Due {day}', { day })`. Call it while drawing, since the language can change. */
export function t(text: string, values?: Values): string {
  return (translator?.t ?? fill)(text, values);
}

/** `tn(days, '{count} day late', '{count} days late')`. */
export function tn(count: number, one: string, many: string, values?: Values): string {
  return (
    translator?.tn(count, one, many, values) ??
    fill(count === 1 ? one : many, { count: count.toLocaleString('en-US'), ...values })
  );
}

/** For English with two meanings: `tc('grade level', 'Grade')`. Only translators see the context. */
export function tc(context: string, text: string, values?: Values): string {
  return translator?.tc(context, text, values) ?? fill(text, values);
}

/** Marks a constant for the catalogs, and leaves it in English. Whoever shows it calls `t`. */
export function msg<Text extends string>(text: Text): Text {
  return text;
}

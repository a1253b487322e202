// One language's words, dates and numbers.
import Tannin from 'tannin';
import { isDay, parseDay } from '../dates';
import { fill, type Values } from '../words';
import { optionsFor } from './datePatterns';
import { TEST_LANGUAGE, type PageLanguage } from './languages';
import { findProblem } from './problems';
import { disguise } from './testLanguage';

export interface Catalog {
  /** The header of that name in a .po file. */
  pluralForms: string;
  /** Each message's forms, by its English. A context comes before it, ended by U+0004. */
  messages: Record<string, string[]>;
}

/** Its functions are named after those for the page's own language, and can be passed around. */
export interface Translator {
  code: PageLanguage;
  /** For a `lang` attribute. */
  tag: string;
  direction: 'ltr' | 'rtl';
  t: (text: string, values?: Values) => string;
  tn: (count: number, one: string, many: string, values?: Values) => string;
  tc: (context: string, text: string, values?: Values) => string;
  formatDate: (date: Date, pattern: string) => string;
  formatDay: (day: string, pattern?: string) => string;
  inWords: (names: readonly string[]) => string;
  number: (value: number) => string;
  isolate: (text: string) => string;
}

const TAGS: Partial<Record<PageLanguage, string>> = { zh: 'zh-Hans' };
/** Spanish is that of the United States, which has a decimal point. */
const LOCALES: Partial<Record<PageLanguage, string>> = { en: 'en-US', es: 'es-US', qps: 'en-US' };
/** The calendar and digits of a US school's papers, also in Arabic. */
const AS_AT_SCHOOL = '-u-ca-gregory-nu-latn';

export function createTranslator(code: PageLanguage, catalog: Catalog): Translator {
  const tag = TAGS[code] ?? code;
  const locale = (LOCALES[code] ?? tag) + AS_AT_SCHOOL;
  const direction = code === 'ar' ? 'rtl' : 'ltr';
  const isTest = code === TEST_LANGUAGE;
  const shown = (text: string) => (isTest ? disguise(text) : text);
  const tannin = new Tannin({
    app: { ...catalog.messages, '': { plural_forms: catalog.pluralForms } },
  });
  const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const lists = new Intl.ListFormat(locale);
  const dateFormats = new Map<string, Intl.DateTimeFormat>();

  const knows = (key: string) => Object.hasOwn(catalog.messages, key);

  /** Unicode's isolates. Without them, '18 / 20' reads as '20 / 18' among Arabic words. */
  const isolate = (text: string) => (direction === 'rtl' && text ? `\u2068${text}\u2069` : text);

  function lookUp(context: string | undefined, one: string, many = one, count?: number): string {
    const english = count === 1 ? one : many;
    if (!knows(context ? `${context}\u0004${one}` : one)) return english;
    return isTest ? disguise(english) : tannin.dcnpgettext('app', context, one, many, count);
  }

  function filled(text: string, values: Values = {}): string {
    const pairs = Object.entries(values).map(
      ([name, value]) => [name, isolate(`${value}`)] as const,
    );
    return fill(text, Object.fromEntries(pairs));
  }

  function t(text: string, values?: Values): string {
    const problem = knows(text) || code === 'en' ? undefined : findProblem(text);
    return filled(lookUp(undefined, problem?.text ?? text), problem?.values ?? values);
  }

  function formatDate(date: Date, pattern: string): string {
    const format = dateFormats.get(pattern) ?? new Intl.DateTimeFormat(locale, optionsFor(pattern));
    dateFormats.set(pattern, format);
    return shown(format.format(date));
  }

  function inWords(names: readonly string[]): string {
    const parts = lists.formatToParts(names);
    return parts.map(({ type, value }) => (type === 'literal' ? shown : isolate)(value)).join('');
  }

  return {
    code,
    tag,
    direction,
    t,
    tn: (count, one, many, values) =>
      filled(lookUp(undefined, one, many, count), { count: numbers.format(count), ...values }),
    tc: (context, text, values) => filled(lookUp(context, text), values),
    formatDate,
    formatDay: (day, pattern = 'MMM d, yyyy') =>
      isDay(day) ? formatDate(parseDay(day), pattern) : '',
    inWords,
    number: (value) => numbers.format(value),
    isolate,
  };
}

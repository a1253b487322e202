// Reads and writes the .po files in src/locales: a folder for each language, a file for each area.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { po, type GetTextTranslations } from 'gettext-parser';
import { keyOf, SOURCE, type Message } from './extract';

export const PLURAL_FORMS = {
  es: 'nplurals=2; plural=(n != 1);',
  ar: 'nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);',
  zh: 'nplurals=1; plural=0;',
  vi: 'nplurals=1; plural=0;',
};

export type Code = keyof typeof PLURAL_FORMS;
export const CODES = Object.keys(PLURAL_FORMS) as Code[];

export interface Translation {
  forms: string[];
  /** A translator's own comment, which is kept. */
  note?: string;
}

/** By the key of each message. */
export type Translations = Map<string, Translation>;

const NOTICE = 'Written by a language model, and not reviewed by a native speaker.';
const CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\n([^]*?)^>{7}.*\n/gm;

const folderOf = (code: Code) => `${SOURCE}/locales/${code}`;

export function formCount(code: Code, message: Message): number {
  return message.plural ? Number(/\d+/.exec(PLURAL_FORMS[code])) : 1;
}

/** Of a file that Git left in conflict, it reads both sides. */
export function readTranslations(code: Code): Translations {
  const translations: Translations = new Map();
  mkdirSync(folderOf(code), { recursive: true });
  for (const name of readdirSync(folderOf(code)).filter((file) => file.endsWith('.po'))) {
    const text = readFileSync(`${folderOf(code)}/${name}`, 'utf8');
    for (const side of new Set([text.replace(CONFLICT, '$1'), text.replace(CONFLICT, '$2')])) {
      const entries = Object.values(po.parse(side).translations).flatMap((group) =>
        Object.values(group),
      );
      for (const { msgctxt, msgid, msgstr, comments } of entries) {
        const key = keyOf({ context: msgctxt, text: msgid });
        if (!msgid || (translations.has(key) && !msgstr.some(Boolean))) continue;
        translations.set(key, { forms: msgstr, note: comments?.translator });
      }
    }
  }
  return translations;
}

/** Writes an entry for each message, and none for any other. */
export function writeTranslations(code: Code, messages: Message[], translations: Translations) {
  const areas = new Set(messages.map(({ area }) => area));
  for (const name of readdirSync(folderOf(code))) {
    if (name.endsWith('.po') && !areas.has(name.slice(0, -3))) rmSync(`${folderOf(code)}/${name}`);
  }
  for (const area of areas) {
    const own = messages.filter((message) => message.area === area);
    writeFileSync(`${folderOf(code)}/${area}.po`, compile(code, own, translations));
  }
}

function compile(code: Code, messages: Message[], translations: Translations): string {
  const entries: GetTextTranslations['translations'] = {
    '': { '': { msgid: '', msgstr: [], comments: { translator: NOTICE } } },
  };
  for (const message of messages) {
    const { forms, note } = translations.get(keyOf(message)) ?? {};
    const group = (entries[message.context ?? ''] ??= {});
    group[message.text] = {
      msgctxt: message.context,
      msgid: message.text,
      msgid_plural: message.plural,
      msgstr: forms ?? Array<string>(formCount(code, message)).fill(''),
      comments: { translator: note },
    };
  }
  const headers = {
    Language: code,
    'Content-Type': 'text/plain; charset=utf-8',
    'Plural-Forms': PLURAL_FORMS[code],
  };
  const file = po.compile(
    { charset: 'utf-8', headers, translations: entries },
    { foldLength: 0, sort: true },
  );
  return `${file.toString().trimEnd()}\n`;
}

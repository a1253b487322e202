// `npm run words` brings the .po files up to date with the source, and lists what they lack.
// `npm run words -- add FILE.json` first takes translations from a file: see docs/languages.md.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { nameOf, problemsOf } from './check';
import { extractMessages } from './extract';
import { CODES, readTranslations, writeTranslations } from './files';

const Additions = z.record(
  z.string(),
  z.partialRecord(z.enum(CODES), z.union([z.string(), z.array(z.string())])),
);

const [command, file] = process.argv.slice(2);
if (command && (command !== 'add' || !file))
  throw new Error('Use: npm run words [-- add FILE.json]');

const additions = file ? Additions.parse(JSON.parse(readFileSync(file, 'utf8'))) : {};
const messages = extractMessages();
const keys = new Map([...messages.keys()].map((key) => [nameOf(key), key]));
/** The languages that have each problem. */
const report = new Map<string, string[]>();

for (const code of CODES) {
  const translations = readTranslations(code);
  for (const [name, { [code]: forms }] of Object.entries(additions)) {
    const key = keys.get(name) ?? name;
    if (forms) translations.set(key, { ...translations.get(key), forms: [forms].flat() });
  }
  writeTranslations(code, [...messages.values()], translations);

  for (const [name, problem] of problemsOf(code, messages, translations)) {
    const area = messages.get(keys.get(name) ?? '')?.area;
    const line = `${area ? `${area}: ${problem}` : 'not in the source, so left out'}: ${JSON.stringify(name)}`;
    report.set(line, [...(report.get(line) ?? []), code]);
  }
}

for (const line of [...report.keys()].sort())
  console.log(`${line} (${report.get(line)?.join(' ')})`);
console.log(`${messages.size} messages, ${report.size} to look at.`);

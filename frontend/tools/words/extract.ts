// Finds the messages in the source: the literal text given to `t`, `tn`, `tc` and `msg`.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import pages from '../../../data/pages.json';

export const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

export interface Message {
  context?: string;
  text: string;
  plural?: string;
  /** Names the .po file that holds it. */
  area: string;
}

/** A message is in the first of these whose files use it, and otherwise in `shared`. */
const AREAS: [string, RegExp][] = [
  ['shared', /^(ui|app\/shell)\//],
  ['errors', /^(lib|app)\/language\//],
  ['sign-in', /^features\/(auth|legal)\//],
  ['settings', /^features\/(settings|security)\//],
  ['conferences', /conference/i],
  ['report-cards', /reportCard/i],
  ['messages', /messages|announcement/i],
  ['invitations', /^features\/guardians\/|invit|slip/i],
  ['help', /^features\/(helpDesk|documentation|assistant)\//],
  ['grades', /^(features\/family|widgets|domain)\/.*(grade|class|assignment|skill|score)/i],
  ['children', /^(features\/family|(widgets|domain)\/famil\w+)\//],
];

const MAY_HAVE_CALL = /\b(t|tn|tc|msg)\(/;

export function keyOf({ context, text }: { context?: string; text: string }): string {
  return context ? `${context}\u0004${text}` : text;
}

/** By key. Throws if one English text has two different plurals. */
export function extractMessages(): Map<string, Message> {
  const messages = new Map<string, Message>();
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
    .map((name) => ({ name, rank: rankOf(name) }))
    .sort((left, right) => left.rank - right.rank);

  for (const { name, rank } of files) {
    const code = readFileSync(`${SOURCE}/${name}`, 'utf8');
    if (!MAY_HAVE_CALL.test(code)) continue;
    for (const found of messagesIn(name, code)) {
      const message = messages.get(keyOf(found)) ?? {
        ...found,
        area: AREAS[rank]?.[0] ?? 'shared',
      };
      if (message.plural !== found.plural) {
        throw new Error(`${name}: "${found.text}" is used elsewhere with another plural, or none.`);
      }
      messages.set(keyOf(found), message);
    }
  }
  for (const text of pageTitles()) messages.set(text, { text, area: 'shared' });
  return messages;
}

/** The titles of the screens that a visitor or a parent can open. They are in data/pages.json. */
function pageTitles(): string[] {
  const screens = readFileSync(`${SOURCE}/app/screens.ts`, 'utf8');
  const open = screens.matchAll(/path: '([^']+)',\s+audience: '(?:anyone|signedIn)'/g);
  const paths = [...open].map(([, path]) => path);
  return pages.filter(({ path }) => paths.includes(path)).map(({ title }) => title);
}

function rankOf(file: string): number {
  const rank = AREAS.findIndex(([, pattern]) => pattern.test(file));
  return rank === -1 ? AREAS.length : rank;
}

function messagesIn(name: string, code: string): Omit<Message, 'area'>[] {
  const found: Omit<Message, 'area'>[] = [];
  function visit(node: ts.Node) {
    if (ts.isCallExpression(node)) found.push(...messagesOf(node));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(name, code, ts.ScriptTarget.Latest));
  return found;
}

/** A translator's own functions count too, whatever it is called: `spanish.t('Sign in')`. */
function messagesOf({ expression, arguments: given }: ts.CallExpression): Omit<Message, 'area'>[] {
  const called = ts.isPropertyAccessExpression(expression) ? expression.name : expression;
  const [first = [], second = [], third = []] = given.map(literalsOf);
  switch (ts.isIdentifier(called) && called.text) {
    case 't':
    case 'msg':
      return first.map((text) => ({ text }));
    case 'tc':
      return second.map((text) => ({ context: first[0], text }));
    case 'tn':
      return second.map((text, index) => ({ text, plural: third[index] }));
    default:
      return [];
  }
}

/** Both texts of `late ? 'Late' : 'On time'`, and none of a variable. */
function literalsOf(node: ts.Expression): string[] {
  if (ts.isStringLiteralLike(node)) return node.text ? [node.text] : [];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  return [];
}

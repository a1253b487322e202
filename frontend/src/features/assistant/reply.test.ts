// What the assistant says, against the real manual.
import { expect, test } from 'vitest';
import { replyTo, STARTERS, WELCOME } from './reply';
import { search, type Asker } from './search';

const ask = (question: string) => replyTo(question, 'teacher');

test('when unsure it offers three titles and a person, and quotes nothing', () => {
  const reply = ask('print');
  expect(reply).toContain('I am not sure');
  expect(reply.match(/^- \[.*\(\/documentation\?topic=/gm)).toHaveLength(3);
  expect(reply).toContain('[Support Center](/support)');
});

test('a quoted section comes without its notes', () => {
  const reply = ask('Can I drop the lowest quiz?');
  expect(reply).toContain('**Edit rules**');
  expect(reply).not.toContain('<!--');
});

test.each(Object.entries(STARTERS))("a %s's starters each get one answer", (asker, questions) => {
  expect(questions.filter((question) => !search(question, asker as Asker).isSure)).toEqual([]);
});

test.each([
  'What is the capital of France?',
  'order school lunch',
  'report a bug',
  'contact support',
  'how do I',
  '???',
])('"%s" is handed over to support', (question) => {
  expect(ask(question)).toContain('[Support Center](/support)');
  expect(ask(question)).not.toContain('/documentation');
});

test('an answer links to its section', () => {
  expect(ask('offline')).toContain('(/documentation?topic=faq&section=does-it-work-offline)');
});

test('an unknown question is echoed to 30 characters, and never as markup', () => {
  expect(ask('z'.repeat(30))).toContain(`“${'z'.repeat(30)}”`);
  expect(ask('z'.repeat(31))).toContain(`“${'z'.repeat(30)}…”`);
  expect(ask('[zz](yy)')).toContain('“\\[zz\\]\\(yy\\)”');
});

test('a greeting is returned, but not in place of an answer', () => {
  expect(ask('Hi there!')).toBe(WELCOME);
  expect(ask('Hi, does it work offline?')).toContain('does-it-work-offline');
});

// What is wrong with a language's translations.
import type { Message } from './extract';
import { formCount, type Code, type Translations } from './files';

/** As `npm run words -- add` names a message: 'grade level|Grade' if it has a context. */
export const nameOf = (key: string) => key.replace('\u0004', '|');

export function problemsOf(code: Code, messages: Map<string, Message>, translations: Translations) {
  const problems = new Map<string, string>();
  for (const [key, message] of messages) {
    const problem = problemOf(code, message, translations.get(key)?.forms ?? []);
    if (problem) problems.set(nameOf(key), problem);
  }
  for (const key of translations.keys()) {
    if (!messages.has(key)) problems.set(nameOf(key), 'unused');
  }
  return problems;
}

function problemOf(code: Code, message: Message, forms: string[]): string | null {
  if (forms.length === 0 || forms.some((form) => form.trim() === '')) return 'untranslated';
  const count = formCount(code, message);
  if (forms.length !== count) return `needs ${count} forms`;
  const wanted = placeholdersIn(message.plural ?? message.text, message);
  const differs = forms.some((form) => placeholdersIn(form, message) !== wanted);
  if (differs) return `needs the placeholders ${wanted || '(none)'}`;
  const losesCount = message.plural?.includes('{count}') && !forms.at(-1)?.includes('{count}');
  return losesCount ? 'needs {count} in its last form' : null;
}

/** A plural form may do without the count, as Arabic's for one and two do. */
function placeholdersIn(text: string, { plural }: Message): string {
  const names = new Set(text.match(/{\w+}|<\/?\w+>/g));
  if (plural) names.delete('{count}');
  return [...names].sort().join(' ');
}

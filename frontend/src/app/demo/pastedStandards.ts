// The demo's reading of pasted standards: a code, its words, and indentation. The server reads much more.
import type { Schemas } from '@/domain/records/records';
import type { LibraryStandard } from '@/domain/standards/outline';
import { standardLabel, type Standard } from '@/domain/standards/tags';
import { isSameValue } from '@/lib/values';
import { newStandard, refusal } from './sampleLibrary';
import { arranged } from './setRevision';

/** A first word with a digit, and also a letter or a dot, such as `M.4`, `RL3` or `2.1`. */
const CODE = /^(?=\S*\d)(?=\S*[a-z.])(\S+?):?\s+(.+)$/i;
const BULLET = /^([-*•]|\d+[.)])\s+/;

function linesOf({ content }: Schemas['ImportFile']): string[] {
  const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  return new TextDecoder()
    .decode(bytes)
    .split('\n')
    .filter((line) => line.trim() !== '');
}

/** The id that a standard had in a deleted set, if the classes' copies leave no doubt of it. */
function formerId(strays: Standard[], code: string | null, name: string): { id?: string } {
  const alike = strays.filter((each) => code && each.code === code && each.name === name);
  const [id, another] = new Set(alike.map(({ standardId }) => standardId));
  return id && !another ? { id } : {};
}

/** A line is the stored standard that has its code, or else its words. */
function read(
  file: Schemas['ImportFile'],
  stored: LibraryStandard[],
  strays: Standard[],
): LibraryStandard[] {
  const listed: LibraryStandard[] = [];
  let above: { indent: number; id: string }[] = [];
  for (const line of linesOf(file)) {
    const text = line.trim().replace(BULLET, '');
    const [, code = null, name = text] = CODE.exec(text) ?? [];
    if (code && listed.some((each) => each.code === code)) {
      throw refusal(`“${code}” is the code of two lines. Change or remove one of them.`);
    }
    const indent = line.length - line.trimStart().length;
    above = above.filter((each) => each.indent < indent);
    const free = stored.filter(({ id }) => !listed.some((each) => each.id === id));
    const known = free.find((each) => (code ? each.code === code : each.name === name));
    const parentId = above.at(-1)?.id ?? null;
    const standard = newStandard({
      ...(known ?? formerId(strays, code, name)),
      code: code ?? known?.code ?? null,
      name,
      parentId,
      retired: false,
    });
    listed.push(standard);
    above.push({ indent, id: standard.id });
  }
  return listed;
}

/** The set's standards after the import, and the preview of that. */
export function proposalFor(
  file: Schemas['ImportFile'],
  stored: LibraryStandard[],
  onlyAdd: boolean,
  strays: Standard[],
) {
  const listed = read(file, stored, strays);
  const without = (all: LibraryStandard[], others: LibraryStandard[]) =>
    all.filter(({ id }) => !others.some((other) => other.id === id));
  const standards = arranged(
    onlyAdd
      ? [...stored, ...without(listed, stored)]
      : [...listed, ...without(stored, listed).map((each) => ({ ...each, retired: true }))],
  );

  const counts = { added: 0, changed: 0, unchanged: 0, retired: 0 };
  const depths = new Map<string | null, number>();
  const outline = standards.flatMap((next): Schemas['PreviewedStandard'][] => {
    const depth = (depths.get(next.parentId) ?? -1) + 1;
    depths.set(next.id, depth);
    const old = stored.find(({ id }) => id === next.id);
    if (old?.retired && next.retired) return [];
    const change = changeOf(old, next);
    counts[change] += 1;
    const before = old && change === 'changed' ? textOf(old, stored) : null;
    return [{ change, depth, standard: textOf(next, standards), before }];
  });
  return { standards, counts, outline };
}

function changeOf(
  old: LibraryStandard | undefined,
  next: LibraryStandard,
): Schemas['StandardChange'] {
  if (!old) return 'added';
  if (next.retired) return 'retired';
  return isSameValue(old, next) ? 'unchanged' : 'changed';
}

function textOf(standard: LibraryStandard, all: LibraryStandard[]): Schemas['StandardText'] {
  const parent = all.find(({ id }) => id === standard.parentId);
  return { ...standard, parent: parent ? standardLabel(parent) : null };
}

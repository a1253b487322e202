// A set's standards as a tree, and the rows of it that are on screen.
import type { Schemas } from '../records/records';
import { matchesStandard } from './choices';
import type { Scale } from './scale';
import type { Standard } from './tags';

export type StandardSet = Schemas['StandardSet'];
export type LibraryStandard = Schemas['LibraryStandard'];

export interface OutlineNode {
  item: LibraryStandard;
  /** The name of the standard that it is under. */
  strand: string | null;
  children: OutlineNode[];
}

export interface OutlineRow {
  node: OutlineNode;
  depth: number;
  isOpen: boolean;
}

interface Branch {
  hasMatch: boolean;
  rows: OutlineRow[];
}

/** A set of at most this many standards starts with every branch open. */
const SHORT = 40;

/**
 * `standards` lists each one before those under it. When `keeps` leaves one out, those under it
 * move up to its place.
 */
export function outlineOf(
  standards: readonly LibraryStandard[],
  keeps = (item: LibraryStandard) => !item.retired,
): OutlineNode[] {
  const roots: OutlineNode[] = [];
  const parents = new Map<string | null, { name: string; children: OutlineNode[] }>();
  for (const item of standards) {
    const parent = parents.get(item.parentId);
    const siblings = parent?.children ?? roots;
    const node: OutlineNode = { item, strand: parent?.name ?? null, children: [] };
    const isKept = keeps(item);
    if (isKept) siblings.push(node);
    parents.set(item.id, { name: item.name, children: isKept ? node.children : siblings });
  }
  return roots;
}

/** The nodes and all those under them, in the order of the outline. */
export function everyNode(nodes: readonly OutlineNode[]): OutlineNode[] {
  return nodes.flatMap((node) => [node, ...everyNode(node.children)]);
}

/** What choosing a whole branch gives: its lowest standards, without headings or retired ones. */
export function leavesOf(nodes: readonly OutlineNode[]): OutlineNode[] {
  return nodes.flatMap((node) => {
    const below = leavesOf(node.children);
    return below.length > 0 || node.item.retired ? below : [node];
  });
}

export function asStandard({ item, strand }: OutlineNode, scale: Scale): Standard {
  const { id, code, name, description } = item;
  return { standardId: id, code, name, description, strand, scale };
}

/**
 * The rows to show. `toggled` has the branches that the user has opened or closed. A search keeps
 * each match, with the standards above it and under it, and opens the way to it.
 */
export function outlineRows(
  roots: readonly OutlineNode[],
  typed: string,
  toggled: ReadonlyMap<string, boolean>,
): OutlineRow[] {
  const isSearch = typed.trim() !== '';
  const isShort = everyNode(roots).length <= SHORT;

  function visit(node: OutlineNode, depth: number, isUnderMatch: boolean): Branch {
    const isMatch = isSearch && matchesStandard(typed, node.item);
    const below = node.children.map((child) => visit(child, depth + 1, isMatch || isUnderMatch));
    const holdsMatch = below.some(({ hasMatch }) => hasMatch);
    const hasMatch = isMatch || holdsMatch;
    if (isSearch && !hasMatch && !isUnderMatch) return { hasMatch, rows: [] };

    const isOnlyRoot = depth === 0 && roots.length === 1;
    const isOpen = toggled.get(node.item.id) ?? (holdsMatch || isShort || isOnlyRoot);
    const rows = isOpen ? below.flatMap((each) => each.rows) : [];
    return { hasMatch, rows: [{ node, depth, isOpen }, ...rows] };
  }
  return roots.flatMap((root) => visit(root, 0, false).rows);
}

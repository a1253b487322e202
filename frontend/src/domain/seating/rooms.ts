// Where desks stand: the ready-made rooms, and adding or moving one desk.
import { inReadingOrder, type Desk, type Spot } from './chart';

/** The server's limits: a room's desks, and its columns and rows. */
export const MAX_DESKS = 200;
export const ROOM_SIDE = 40;
/** For a class that has no students yet. */
const USUAL_CLASS = 24;

const range = (length: number) => Array.from({ length }, (_, place) => place);

/** Tables of `wide` by `deep` desks with an aisle between them, `across` to a row. */
function tables(count: number, wide: number, deep: number, across: number): Spot[] {
  const size = wide * deep;
  const depth = deep > 1 ? deep + 1 : 1;
  return range(Math.ceil(count / size)).flatMap((table) =>
    range(size).map((desk) => ({
      x: (table % across) * (wide + 1) + (desk % wide),
      y: Math.floor(table / across) * depth + Math.floor(desk / wide),
    })),
  );
}

/** Three tables, or six desks, fit across a phone. Only a very large class gets more. */
const tablesAcross = (count: number) => (count > 48 ? 5 : 3);

function rows(count: number): Spot[] {
  const across = count <= 20 ? Math.min(count, 5) : 2 * tablesAcross(count);
  return tables(count, across, 1, 1);
}

/** Open toward the front. A class too large for one U gets another around it. */
function uShape(count: number): Spot[] {
  if (count <= 20) return ring(count, Math.ceil(count / 3) + 1, 0);
  // The outer U is two desks further out on three sides, which takes 8 more desks.
  const inner = Math.ceil((count - 8) / 2);
  const width = Math.ceil(inner / 3) + 1;
  return [...ring(inner, width, 2), ...ring(inner + 8, width + 4, 0)];
}

function ring(count: number, wantedWidth: number, left: number): Spot[] {
  const width = Math.max(wantedWidth, 3);
  const depth = Math.max(Math.ceil((count - width) / 2), 1);
  const sides = range(depth).flatMap((y) => [left, left + width - 1].map((x) => ({ x, y })));
  return [...sides, ...range(width).map((x) => ({ x: left + x, y: depth }))];
}

export const PRESETS = {
  Rows: rows,
  Pairs: (count: number) => tables(count, 2, 1, tablesAcross(count)),
  Groups: (count: number) => tables(count, 2, 2, tablesAcross(count)),
  'U shape': uShape,
};

export type Preset = keyof typeof PRESETS;

/** It leaves the first row and column free, so that desks can be added on every side. */
export function presetDesks(preset: Preset, students: number): Desk[] {
  const count = Math.min(students || USUAL_CLASS, MAX_DESKS);
  return inReadingOrder(PRESETS[preset](count))
    .slice(0, MAX_DESKS)
    .map(({ x, y }, place) => ({ id: String(place + 1), x: x + 1, y: y + 1 }));
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Side by side, one behind the other, or corner to corner. */
export function areNeighbors(a: Spot, b: Spot): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
}

/** A desk that stands there already takes the moved one's spot. */
export function withDeskMoved(desks: Desk[], moved: Desk, to: Spot): Desk[] {
  return desks.map((desk) => {
    if (desk.id === moved.id) return { ...desk, x: to.x, y: to.y };
    return isSameSpot(desk, to) ? { ...desk, x: moved.x, y: moved.y } : desk;
  });
}

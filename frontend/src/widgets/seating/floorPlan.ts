// Turns desks into the tracks of a CSS grid, in which an aisle is narrower than a desk.
import { boundsOf, type Desk, type Seating, type Spot } from '@/domain/seating/chart';

const AISLE = 'clamp(0.25rem, 1.5vw, 1.25rem)';

/** `lines` has the column, or the row, of every desk. Several empty ones in a row are one aisle. */
function tracksOf(lines: number[], deskSize: string) {
  const used = [...new Set(lines)].sort((a, b) => a - b);
  const sizes: string[] = [];
  const trackOf = new Map<number, number>();
  for (const line of used) {
    if (sizes.length > 0 && !used.includes(line - 1)) sizes.push(AISLE);
    sizes.push(deskSize);
    trackOf.set(line, sizes.length);
  }
  return { template: sizes.join(' '), trackOf, count: used.length };
}

/** Leaves out the empty desks beyond the outermost students. */
export function desksInUse({ desks, sitters }: Seating<unknown>): Desk[] {
  const { left, right, front, back } = boundsOf(desks.filter(({ id }) => sitters.has(id)));
  return desks.filter(({ x, y }) => left <= x && x <= right && front <= y && y <= back);
}

/** `narrowest` is the least width of a column, as a CSS length. */
export function floorPlan(spots: Spot[], narrowest = '0') {
  const columns = tracksOf(
    spots.map(({ x }) => x),
    `minmax(${narrowest}, 1fr)`,
  );
  const rows = tracksOf(
    spots.map(({ y }) => y),
    'auto',
  );
  return {
    columnCount: columns.count,
    grid: { gridTemplateColumns: columns.template, gridTemplateRows: rows.template },
    areaOf: ({ x, y }: Spot) => ({
      gridColumn: columns.trackOf.get(x),
      gridRow: rows.trackOf.get(y),
    }),
  };
}

// The two ways to work on a chart, moving students and moving desks, as rules for one `Board`.
import { boundsOf, type Desk, type Spot } from '@/domain/seating/chart';
import type { ChartStep, ChartSteps } from '@/domain/seating/chartSteps';
import { isSameSpot, MAX_DESKS, ROOM_SIDE } from '@/domain/seating/rooms';
import type { Member } from '@/domain/seating/roster';

/** A student or a desk, which can be picked up. */
export interface Piece {
  id: string;
  name: string;
  /** Null where it cannot go. */
  moveTo: (cell: Cell) => ChartStep | null;
  removal?: { label: string; step: () => ChartStep };
}

export interface Cell extends Spot {
  desk?: Desk;
  /** Who sits there. */
  text: string;
  /** For a screen reader. */
  label: string;
  piece?: Piece;
  /** What a click does when there is nothing to pick up or put down. */
  add?: () => ChartStep;
}

export interface BoardRules {
  cells: Cell[];
  /** The students without a desk. */
  spare: Piece[];
  /** The least width of a cell, as a CSS length. */
  narrowest: string;
  hint: string;
}

/** Rows and seats are counted among the desks, as a teacher would count them. */
function whereIs(desk: Desk, desks: Desk[]): string {
  const row = [...new Set(desks.map(({ y }) => y))].indexOf(desk.y) + 1;
  return `row ${row}, seat ${desks.filter(({ y }) => y === desk.y).indexOf(desk) + 1}`;
}

export function studentsBoard(steps: ChartSteps): BoardRules {
  const { desks, sitters, unseated } = steps.seating;
  const pieceOf = (member: Member): Piece => ({
    id: member.id,
    name: member.label,
    moveTo: ({ desk }) => (desk ? steps.moveStudent(member, desk) : null),
    removal: unseated.includes(member)
      ? undefined
      : { label: 'Unseat', step: () => steps.unseat(member) },
  });
  const cells = desks.map((desk): Cell => {
    const sitter = sitters.get(desk.id);
    const label = `${sitter?.label ?? 'Empty desk'}, ${whereIs(desk, desks)}`;
    const piece = sitter && pieceOf(sitter);
    return { x: desk.x, y: desk.y, desk, text: sitter?.label ?? '', label, piece };
  });
  const hint = 'Drag a student to another desk, or choose one and then the desk.';
  return { cells, spare: unseated.map(pieceOf), narrowest: '2.75rem', hint };
}

/** The floor reaches one column and one row beyond the last desk. */
export function desksBoard(steps: ChartSteps): BoardRules {
  const { desks, sitters } = steps.seating;
  const { right, back } = boundsOf(desks);
  const linesTo = (last: number) => [...Array(Math.min(last + 2, ROOM_SIDE)).keys()];

  function cellAt(spot: Spot): Cell {
    const where = `row ${spot.y + 1}, column ${spot.x + 1}`;
    const desk = desks.find((each) => isSameSpot(each, spot));
    if (!desk) {
      const add = desks.length < MAX_DESKS ? () => steps.addDesk(spot) : undefined;
      return { ...spot, text: '', label: `Floor, ${where}`, add };
    }
    const text = sitters.get(desk.id)?.label ?? '';
    const name = text ? `${text}’s desk` : 'Empty desk';
    const piece: Piece = {
      id: desk.id,
      name,
      moveTo: (to) => steps.moveDesk(desk, to),
      removal: { label: 'Remove Desk', step: () => steps.removeDesk(desk) },
    };
    return { ...spot, desk, text, label: `${name}, ${where}`, piece };
  }

  const adding =
    desks.length < MAX_DESKS ? 'Choose the floor to add one.' : `${MAX_DESKS} desks is the most.`;
  return {
    cells: linesTo(back).flatMap((y) => linesTo(right).map((x) => cellAt({ x, y }))),
    spare: [],
    narrowest: '1.75rem',
    hint: `Drag a desk, or choose it to move or remove it. ${adding}`,
  };
}

const DIRECTIONS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Where an arrow key leads. Left and Right follow the reading order, so that they reach every cell
 * of any room. Up and Down go to the nearest cell of the next row.
 */
export function cellToward(key: string, from: Cell, cells: Cell[]): Cell | undefined {
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  if (direction.x !== 0) return cells[cells.indexOf(from) + direction.x] ?? from;
  const distance = ({ x, y }: Cell) => Math.abs(y - from.y) * ROOM_SIDE + Math.abs(x - from.x);
  const ahead = cells.filter(({ y }) => Math.sign(y - from.y) === direction.y);
  return ahead.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}

// Which columns of scores are drawn: those near the view, and the one with the cursor.
import { useEffect, useMemo, useState, type RefObject } from 'react';
import { FROZEN_WIDTH, SCORE_WIDTH } from './Frame';

/** One assignment's column, or with `gap` that many columns as one empty cell. */
export interface Drawn {
  column: number;
  gap?: number;
}

/** The drawn columns change in steps of this many, and reach a step beyond each edge. */
const STEP = 2;

function columnsAcross(width: number): number {
  return Math.ceil(Math.max(0, width - FROZEN_WIDTH) / SCORE_WIDTH);
}

function viewFrom(firstInView: number, width: number) {
  const first = (Math.floor(Math.max(0, firstInView) / STEP) - 1) * STEP;
  return { first, last: first + columnsAcross(width) + 3 * STEP };
}

function drawnColumns(count: number, isDrawn: (column: number) => boolean): Drawn[] {
  const drawn: Drawn[] = [];
  for (let column = 0; column < count; column += 1) {
    const before = drawn.at(-1);
    if (isDrawn(column)) drawn.push({ column });
    else if (before?.gap) before.gap += 1;
    else drawn.push({ column, gap: 1 });
  }
  return drawn;
}

export function useDrawnColumns(
  frame: RefObject<Element | null>,
  count: number,
  active: number,
): Drawn[] {
  // The grid opens scrolled just far enough to show the cursor.
  const [{ first, last }, setView] = useState(() =>
    viewFrom(active + 1 - columnsAcross(innerWidth), innerWidth),
  );

  useEffect(() => {
    const element = frame.current;
    function follow() {
      const next = viewFrom((element?.scrollLeft ?? 0) / SCORE_WIDTH, innerWidth);
      // Columns that are already drawn stay, for as long as they cover the view.
      const covers = (view: typeof next) =>
        view.first <= next.first + STEP && view.last >= next.last - STEP;
      setView((view) => (covers(view) ? view : next));
    }
    element?.addEventListener('scroll', follow);
    addEventListener('resize', follow);
    return () => {
      element?.removeEventListener('scroll', follow);
      removeEventListener('resize', follow);
    };
  }, [frame]);

  const outside = active < first || active > last ? active : null;
  return useMemo(
    () =>
      drawnColumns(count, (column) => column === outside || (first <= column && column <= last)),
    [count, first, last, outside],
  );
}

// Finding the grid's cells, which say their place in `data-row` and `data-column`.
export interface Place {
  row: number;
  column: number;
}

export function placeOf(target: EventTarget): Place | null {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-column]') : null;
  if (!cell) return null;
  return { row: Number(cell.parentElement?.dataset.row), column: Number(cell.dataset.column) };
}

export function cellAt(table: Element, { row, column }: Place): HTMLElement | null {
  return table.querySelector(`[data-row="${row}"] > [data-column="${column}"]`);
}

/** Focusing alone would leave a cell half hidden under the names or the headings. */
export function focusAt(table: Element | null, place: Place): void {
  const cell = table && cellAt(table, place);
  cell?.focus({ preventScroll: true });
  cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Where the key leads, if it is one that moves. The grid may have no cell there. */
export function neighborOf(
  { row, column }: Place,
  key: string,
  columns: number,
): Place | undefined {
  const places: Partial<Record<string, Place>> = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    Home: { row, column: 0 },
    End: { row, column: columns - 1 },
  };
  return places[key];
}

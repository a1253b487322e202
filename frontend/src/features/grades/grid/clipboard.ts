// Ranges as the tab-separated text that Excel and Sheets put on the clipboard.
import Papa from 'papaparse';
import { entryText } from '@/domain/grading/entry';
import type { Choice } from '@/domain/grading/retakeEntry';
import { plural } from '@/lib/text';
import { cellsIn, waitingIn, type Cell, type Range, type Sheet } from './sheet';

export interface Typed {
  cell: Cell;
  text: string;
  /** See `readEntry`. */
  isAmended?: boolean;
  choice?: Choice;
  /** The saved grade's text when she began to type. The editor hides any change after that. */
  began?: string;
}

export function textOf({ standing, result }: Cell): string {
  return entryText(standing.class, result);
}

/** What the cell shows: its unsaved text if it has any, or else the saved grade. */
export function shownText(cell: Cell): string {
  return waitingIn(cell)?.text ?? textOf(cell);
}

export function copied(sheet: Sheet, range: Range): string {
  return cellsIn(sheet, range)
    .map((row) => row.map(shownText).join('\t'))
    .join('\r\n');
}

export function filled(sheet: Sheet, range: Range, text: string): Typed[] {
  return cellsIn(sheet, range)
    .flat()
    .map((cell) => ({ cell, text }));
}

/**
 * The cells that a paste would set, or a message if it does not fit. One value fills the whole
 * range, and a block starts at the range's corner.
 */
export function pasted(sheet: Sheet, range: Range, text: string): Typed[] | string {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const { data } = Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  const width = Math.max(...data.map((row) => row.length));
  if (data.length <= 1 && width <= 1) {
    return filled(sheet, range, data[0]?.[0] ?? '');
  }

  const { top, left } = range;
  const cells = cellsIn(sheet, {
    top,
    left,
    bottom: top + data.length - 1,
    right: left + width - 1,
  });
  const room = cells[0]?.length ?? 0;
  if (cells.length < data.length || room < width) {
    const size = `${plural(data.length, 'row')} and ${plural(width, 'column')}`;
    const isNarrow = room < width && sheet.term !== null;
    const advice = isNarrow ? ' To paste into other terms too, choose Whole year.' : '';
    return `The ${size} that you copied do not fit from this cell.${advice}`;
  }
  return cells.flatMap((row, down) =>
    row.map((cell, across) => ({ cell, text: data[down]?.[across] ?? '' })),
  );
}

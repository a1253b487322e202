// Students by assignments, worked like a spreadsheet.
import {
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
} from 'react';
import type { Class } from '@/domain/records/records';
import { CellEditor } from './CellEditor';
import styles from './GradeGrid.module.css';
import { GridHead } from './GridHead';
import { GridRow } from './GridRow';
import { handleKey } from './keys';
import {
  cellAt,
  cellName,
  HEADER_ROW,
  NAME_COLUMN,
  waitingCells,
  type Cell,
  type Place,
  type Sheet,
} from './sheet';
import { pinnedWidth, rowsInView, SIZE_VARIABLES, tableWidth } from './sizes';
import { Unsaved } from './Unsaved';
import { useClipboard } from './useClipboard';
import { useCursor } from './useCursor';
import { useDrawnColumns } from './useDrawnColumns';
import type { Entries } from './useEntries';
import { useFollowPanel } from './useFollowPanel';

interface GradeGridProps {
  inClass: Class;
  sheet: Sheet;
  entries: Entries;
  isPrivate: boolean;
  /** The id of the assignment to start in, or ''. */
  linkedColumn: string;
  /** The cell whose feedback panel is open, as the URL names it, or ''. */
  panelCell: string;
  lowBelow: number;
  onOpen: (place: Place, element: Element) => void;
  onRubric: (cell: Cell) => void;
}

function placeUnder({ target }: MouseEvent): Place | null {
  const found = (target as Element).closest<HTMLElement>('[data-row]');
  return found && { row: Number(found.dataset.row), column: Number(found.dataset.column) };
}

export function GradeGrid(props: GradeGridProps) {
  const { inClass, sheet, entries, isPrivate, linkedColumn, panelCell, lowBelow, onOpen } = props;
  const frame = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const cursor = useCursor(sheet, entries, linkedColumn);
  useFollowPanel(table, sheet, cursor, panelCell);
  const { active, range, draft } = cursor;
  const drawn = useDrawnColumns(frame, sheet.assignments.length, active.column);
  // Render the rows in view first, and the rest after the first paint.
  const [firstRows] = useState(rowsInView);
  const rows = sheet.rows.slice(0, useDeferredValue(Infinity, Math.max(firstRows, active.row + 1)));
  const cell = cellAt(sheet, active);
  const isTyping = draft !== null;
  const waiting = waitingCells(sheet);
  const columns = sheet.assignments.length + sheet.totals.length;
  const hasSurplus = cursor.surplus.text !== '';

  function open(place: Place) {
    const element = table.current?.querySelector(
      `[data-row="${place.row}"][data-column="${place.column}"]`,
    );
    if (element) onOpen(place, element);
  }
  const grid = { sheet, cursor, entries, open, openRubric: props.onRubric };
  useClipboard(table, grid, isPrivate);

  useLayoutEffect(() => {
    const element = table.current?.querySelector<HTMLElement>('[tabindex="0"]');
    const focused = document.activeElement;
    const hasFocus = focused === document.body || table.current?.contains(focused);
    if (hasFocus && !isTyping) element?.focus({ preventScroll: true });
    // Do not scroll for a frozen column. It is always in view, and the teacher would lose her
    // place.
    if (active.column >= 0) element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [active.row, active.column, isTyping, hasSurplus, sheet.totals.length]);

  // After a link to one assignment, the next key is a score. The focus may still be on the link, or
  // the shell may be about to give it to the heading, so take it a frame later.
  useEffect(() => {
    if (!linkedColumn) return;
    const waiting = requestAnimationFrame(() => {
      if (
        document.querySelector('[role="dialog"]') ||
        table.current?.contains(document.activeElement)
      )
        return;
      table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(waiting);
  }, [linkedColumn]);

  function press(event: MouseEvent) {
    const place = placeUnder(event);
    if (!place || event.target instanceof HTMLInputElement) return;
    // Keep the field from blurring, which would save its text a second time.
    if (isTyping) event.preventDefault();
    cursor.commit();
    cursor.moveTo(place, event.shiftKey);
  }

  function drag(event: MouseEvent) {
    const place = placeUnder(event);
    if (place && event.buttons === 1 && !isTyping) cursor.moveTo(place, true);
  }

  function click(event: MouseEvent) {
    const place = placeUnder(event);
    if (!place || isTyping) return;
    if (event.type === 'contextmenu') event.preventDefault();
    if (event.type === 'contextmenu' || !cellAt(sheet, place)) open(place);
  }

  function show(place: Place) {
    // Focus the grid first, since the focus follows the cursor only from inside it. The blur also
    // saves anything that is being typed.
    table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
    cursor.moveTo(place);
  }

  const current = waiting.find(
    ({ place }) => place.row === active.row && place.column === active.column,
  );
  return (
    <div className={styles.column} style={SIZE_VARIABLES}>
      <div
        ref={frame}
        className={styles.frame}
        style={{ scrollPaddingRight: `max(0px, ${pinnedWidth(sheet.totals.length)})` }}
      >
        <table
          ref={table}
          role="grid"
          aria-label={`Grades in ${inClass.name}`}
          aria-multiselectable
          aria-colcount={columns - NAME_COLUMN}
          style={{ width: tableWidth(columns) }}
          onKeyDown={(event) => handleKey(event, grid)}
          onMouseDown={press}
          onMouseOver={drag}
          onClick={click}
          onContextMenu={click}
          onDoubleClick={() => !isTyping && cursor.edit()}
        >
          <GridHead
            inClass={inClass}
            term={sheet.term}
            assignments={sheet.assignments}
            totals={sheet.totals}
            drawn={drawn}
            activeColumn={active.row === HEADER_ROW ? active.column : undefined}
          />
          <tbody>
            {rows.map((each, row) => {
              const selection = range.top <= row &&
                row <= range.bottom && { left: range.left, right: range.right };
              const editor = cell && draft && (
                <CellEditor label={cellName(cell)} draft={draft} cursor={cursor} />
              );
              const cursorHere = row === active.row && { activeColumn: active.column, editor };
              return (
                <GridRow
                  key={each.standing.student.id}
                  row={row}
                  drawn={drawn}
                  term={sheet.term}
                  places={sheet.places}
                  totals={sheet.totals}
                  lowBelow={lowBelow}
                  {...each}
                  {...selection}
                  {...cursorHere}
                />
              );
            })}
          </tbody>
        </table>
      </div>
      <Unsaved
        waiting={waiting}
        current={current}
        surplus={cursor.surplus}
        entries={entries}
        onShow={({ place }) => show(place)}
      />
    </div>
  );
}

// The room, on which a student or a desk is dragged, or is picked up and put down by tap or key.
import { DndContext, DragOverlay, pointerWithin, type DragEndEvent } from '@dnd-kit/core';
import { Button, Paper } from '@mui/material';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import type { Spot } from '@/domain/seating/chart';
import type { ChartStep } from '@/domain/seating/chartSteps';
import { SILENT_DRAGGING, useDragSensors } from '@/ui/dragging';
import { floorPlan } from '@/widgets/seating/floorPlan';
import view from '@/widgets/seating/SeatingView.module.css';
import styles from './Board.module.css';
import { cellToward, type BoardRules, type Cell, type Piece } from './boards';
import { Tile } from './Tile';

const KEYS =
  'Arrow keys move around. Enter picks up and puts down, Delete removes, Escape cancels.';
const WIDEST_CELL = 150;

const keyOf = ({ x, y }: Spot) => `${x},${y}`;

interface BoardProps {
  rules: BoardRules;
  /** What the latest step did. */
  said: string;
  onStep: (step: ChartStep) => void;
}

export function Board({ rules, said, onStep }: BoardProps) {
  const { cells, spare, narrowest, hint } = rules;
  const sensors = useDragSensors();
  const id = useId();
  const room = useRef<HTMLDivElement>(null);
  const [heldId, hold] = useState<string | null>(null);
  const [focusedKey, setFocusedKey] = useState('');
  const { grid, areaOf, columnCount } = floorPlan(cells, narrowest);
  const pieces = [...cells.flatMap(({ piece }) => piece ?? []), ...spare];
  const held = pieces.find((piece) => piece.id === heldId);
  /** The room is one stop for the Tab key. */
  const tabStop = cells.find((it) => keyOf(it) === focusedKey) ?? cells.find(({ desk }) => desk);

  function focusOn(cell: Cell | undefined) {
    if (cell) room.current?.querySelector<HTMLElement>(`[name="${keyOf(cell)}"]`)?.focus();
  }

  function finish(step?: ChartStep | null) {
    hold(null);
    if (step) onStep(step);
  }

  function choose(cell: Cell) {
    if (held) finish(cell.piece === held ? null : held.moveTo(cell));
    else if (cell.piece) hold(cell.piece.id);
    else finish(cell.add?.());
  }

  function drop({ over }: DragEndEvent) {
    const cell = cells.find((each) => keyOf(each) === over?.id);
    if (cell && held) choose(cell);
    else finish();
  }

  function pressOn(cell: Cell, event: KeyboardEvent) {
    const next = cellToward(event.key, cell, cells);
    if (next) focusOn(next);
    else if (event.key === 'Escape') finish();
    else if (['Delete', 'Backspace'].includes(event.key)) {
      finish((held ?? cell.piece)?.removal?.step());
    } else return;
    event.preventDefault();
  }

  /** For a button that goes away when it is pressed, and would take the focus with it. */
  function finishInRoom(step?: ChartStep) {
    finish(step);
    focusOn(tabStop);
  }

  function chooseSpare(piece: Piece) {
    hold(piece === held ? null : piece.id);
    if (piece !== held) focusOn(cells.find((cell) => !cell.piece) ?? tabStop);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={SILENT_DRAGGING}
      onDragStart={({ active }) => hold((active.data.current as Piece).id)}
      onDragCancel={() => finish()}
      onDragEnd={drop}
    >
      <div className={styles.bar}>
        <p role="status">{held ? `Picked up: ${held.name}. Choose where to.` : said || hint}</p>
        {held?.removal && (
          <Button size="small" onClick={() => finishInRoom(held.removal?.step())}>
            {held.removal.label}
          </Button>
        )}
        {held && (
          <Button size="small" onClick={() => finishInRoom()}>
            Cancel
          </Button>
        )}
      </div>
      <div className={view.room} style={{ maxWidth: columnCount * WIDEST_CELL }}>
        <p className={view.front}>Front of the room</p>
        <div
          ref={room}
          role="group"
          aria-label="Room"
          aria-describedby={`${id}-keys`}
          className={styles.floor}
          style={grid}
        >
          {cells.map((cell) => (
            <Tile
              key={keyOf(cell)}
              name={keyOf(cell)}
              piece={cell.piece}
              isHeld={cell.piece && cell.piece === held}
              isFloor={!cell.desk}
              aria-label={cell.label}
              tabIndex={cell === tabStop ? 0 : -1}
              style={areaOf(cell)}
              onFocus={() => setFocusedKey(keyOf(cell))}
              onClick={() => choose(cell)}
              onKeyDown={(event) => pressOn(cell, event)}
            >
              {cell.text}
            </Tile>
          ))}
        </div>
      </div>
      {spare.length > 0 && (
        <div role="group" aria-labelledby={`${id}-spare`} className={styles.spare}>
          <p id={`${id}-spare`} className={view.caption}>
            Without a desk
          </p>
          <div className={view.list}>
            {spare.map((piece) => (
              <Tile
                key={piece.id}
                name={piece.id}
                piece={piece}
                isHeld={piece === held}
                onClick={() => chooseSpare(piece)}
              >
                {piece.name}
              </Tile>
            ))}
          </div>
        </div>
      )}
      <p className={styles.help}>
        {said && `${hint} `}
        <span id={`${id}-keys`}>{KEYS}</span>
      </p>
      <DragOverlay dropAnimation={null}>
        <Paper elevation={4} className={styles.carried}>
          {held?.name}
        </Paper>
      </DragOverlay>
    </DndContext>
  );
}

// One desk, patch of floor or waiting student on the board.
import { useDraggable, useDroppable } from '@dnd-kit/core';
import type { ComponentProps } from 'react';
import styles from './Board.module.css';
import type { Piece } from './boards';

interface TileProps extends ComponentProps<'button'> {
  /** No other tile on the board has it. */
  name: string;
  piece?: Piece;
  isHeld?: boolean;
  isFloor?: boolean;
}

export function Tile({ piece, isHeld, isFloor, children, ...button }: TileProps) {
  const id = button.name;
  const { listeners, setNodeRef: setDragged } = useDraggable({ id, data: piece, disabled: !piece });
  const { isOver, setNodeRef: setTarget } = useDroppable({ id });
  return (
    <button
      type="button"
      ref={(node) => {
        setDragged(node);
        setTarget(node);
      }}
      className={styles.tile}
      data-look={isFloor ? 'floor' : children ? 'taken' : 'empty'}
      data-over={isOver}
      aria-pressed={isHeld}
      {...listeners}
      {...button}
    >
      <span>{children}</span>
    </button>
  );
}

// How dragging starts, wherever something can be dragged.
import { MouseSensor, TouchSensor, useSensor, useSensors } from '@dnd-kit/core';

const MOUSE = { activationConstraint: { distance: 6 } };
/** Start dragging only after a long press. A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 300, tolerance: 8 } };

export function useDragSensors() {
  return useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
}

const silent = () => undefined;

/** Silences dnd-kit's announcements, which know only ids. The screen says more after each move. */
export const SILENT_DRAGGING = {
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
  container: document.body,
};

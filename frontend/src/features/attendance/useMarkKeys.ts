// The keys of a roll or a register: the arrows move between its cells, and a code's letters mark one.
// Each cell is a button with a `data-cell`, and only one of them is a stop for Tab.
import { useRef, useState, type FocusEvent, type KeyboardEvent } from 'react';
import { offeredCodes } from '@/domain/attendance/codes';
import type { AttendanceSettings, Code } from '@/domain/attendance/settings';

const PRESENT = 'P';
/** Letters that follow each other this closely spell one code, such as ET. */
const SPELLING_MS = 1000;

const ARROWS: Partial<Record<string, { axis: 'x' | 'y'; step: 1 | -1 }>> = {
  ArrowLeft: { axis: 'x', step: -1 },
  ArrowRight: { axis: 'x', step: 1 },
  ArrowUp: { axis: 'y', step: -1 },
  ArrowDown: { axis: 'y', step: 1 },
};

/** The nearest cell in line with `from`, as they lie on the screen. */
function neighbor(cells: HTMLElement[], from: HTMLElement, axis: 'x' | 'y', step: number) {
  const origin = from.getBoundingClientRect();
  const [across, size] = axis === 'x' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const inLine = cells.flatMap((cell) => {
    const box = cell.getBoundingClientRect();
    const distance = (box[axis] - origin[axis]) * step;
    const isInLine = Math.abs(box[across] - origin[across]) < origin[size] / 2;
    return isInLine && distance > 0 ? { cell, distance } : [];
  });
  return inLine.sort((a, b) => a.distance - b.distance)[0]?.cell;
}

interface MarkKeys {
  settings: AttendanceSettings;
  cells: string[];
  /** Whether an arrow at the edge goes on to the next cell in order. */
  wraps?: boolean;
  /** A null code is present. E and then ET, typed as one word, have the same `startedAt`. */
  onCode: (cell: string, code: Code | null, startedAt: number) => void;
}

export function useMarkKeys({ settings, cells, wraps, onCode }: MarkKeys) {
  const [visited, setVisited] = useState('');
  const typed = useRef({ cell: '', letters: '', at: 0, startedAt: 0 });

  function spell(cell: string, letter: string, at: number): boolean {
    const codes = new Map<string, Code | null>([[PRESENT, null]]);
    for (const code of offeredCodes(settings)) codes.set(code.letter.trim().toUpperCase(), code);
    const isSameWord = typed.current.cell === cell && at - typed.current.at < SPELLING_MS;
    const letters = [isSameWord ? typed.current.letters + letter : letter, letter].find((start) =>
      [...codes.keys()].some((word) => word.startsWith(start)),
    );
    if (!letters) return false;
    const startedAt = letters === letter ? at : typed.current.startedAt;
    typed.current = { cell, letters, at, startedAt };
    const code = codes.get(letters);
    if (code !== undefined) onCode(cell, code, startedAt);
    return true;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { target, key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof HTMLElement) || !target.dataset.cell) return;
    const arrow = ARROWS[key];
    if (arrow) {
      const all = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-cell]')];
      const inOrder = wraps ? all[all.indexOf(target) + arrow.step] : undefined;
      (neighbor(all, target, arrow.axis, arrow.step) ?? inOrder)?.focus();
      event.preventDefault();
    } else if (key.length === 1 && spell(target.dataset.cell, key.toUpperCase(), event.timeStamp)) {
      event.preventDefault();
    }
  }

  function onFocus({ target }: FocusEvent<HTMLElement>) {
    if (target.dataset.cell) setVisited(target.dataset.cell);
  }

  const tabStop = cells.includes(visited) ? visited : cells[0];
  return { tabStop, handlers: { onKeyDown, onFocus } };
}

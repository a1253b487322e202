// The class down the page, with a button for each level. A number key marks and moves on.
import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import type { StudentResult } from '@/domain/standards/classLevels';
import type { Mark } from '@/domain/standards/marking';
import { levelNumber, type Scale } from '@/domain/standards/scale';
import { formatDay, today } from '@/lib/dates';
import { EmptyState } from '@/ui/EmptyState';
import { levelOfKey } from './keys';
import { ListFrame } from './ListFrame';
import { MarkRow } from './MarkRow';

export interface MarkListHandle {
  /** Puts the focus on this student, or on the first. */
  goTo: (studentId?: string) => void;
}

interface MarkListProps {
  ref: Ref<MarkListHandle>;
  students: StudentResult[];
  scale: Scale;
  /** By the student's id. */
  marks: Map<string, Mark>;
  /** Null while nothing can be recorded. */
  date: string | null;
  /** The id of the student after whom the focus starts. */
  after: string;
  buttons: ReactNode;
  onMark: (studentId: string, level: number) => void;
  onClear: (studentId: string) => void;
  onExplain: (studentId: string) => void;
  onUndo: () => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, ' ': 1, Enter: 1 };

function placeOf(target: EventTarget): number {
  return Number((target as Element).closest<HTMLElement>('[data-place]')?.dataset.place);
}

/** One place past the last student is the end of the list, where a stray key changes nothing. */
function focusAt(whole: HTMLElement | null, place: number) {
  const row = whole?.querySelector<HTMLElement>(`[data-place="${place}"]`);
  // Focusing alone would leave a row where it is, under the bar at the foot.
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: 'nearest' });
}

export function MarkList({
  ref,
  students,
  scale,
  marks,
  date,
  after,
  buttons,
  ...on
}: MarkListProps) {
  const ids = students.map(({ standing }) => standing.student.id);
  const whole = useRef<HTMLDivElement>(null);
  const [start] = useState(ids.indexOf(after) + 1);
  const [stop, setStop] = useState(start);
  const goTo = (place: number) => focusAt(whole.current, place);
  useEffect(() => {
    scrollTo(0, 0);
    focusAt(whole.current, start);
  }, [start]);
  useImperativeHandle(ref, () => ({ goTo: (id = '') => goTo(Math.max(ids.indexOf(id), 0)) }));

  /** As in text, Backspace takes back the one before when there is nothing to clear here. */
  function clearAt(place: number, key: string) {
    const isBlank = !marks.has(ids[place] ?? '');
    const target = key === 'Backspace' && isBlank ? place - 1 : place;
    const id = ids[target];
    if (id && date) on.onClear(id);
    goTo(target);
  }

  function press(event: KeyboardEvent) {
    const { key, target, repeat } = event;
    const place = placeOf(target);
    const hasCommand = event.ctrlKey || event.metaKey;
    const isOnButton = target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter');
    const level = levelOfKey(key, scale);
    const step = STEPS[key];
    const id = ids[place];

    if (hasCommand && key === 'z') on.onUndo();
    else if (hasCommand || event.altKey || isOnButton || Number.isNaN(place)) return;
    else if (step) goTo(place + step);
    // A key that is held down must not run through the class.
    else if (repeat) return;
    else if (key === 'Backspace' || key === 'Delete') clearAt(place, key);
    else if (level && id && date) {
      on.onMark(id, level);
      goTo(place + 1);
    } else return;
    event.preventDefault();
  }

  /** The rows have no handlers of their own, so that only one which changed is drawn again. */
  function tap({ target }: MouseEvent) {
    const action = (target as Element).closest<HTMLElement>('button[data-action]')?.dataset.action;
    const id = ids[placeOf(target)];
    if (!action || !id) return;
    if (action === 'explain') on.onExplain(id);
    else if (action === 'clear') on.onClear(id);
    else on.onMark(id, Number(action));
  }

  const day = date === today() ? 'Today’s mark' : date && `Mark of ${formatDay(date, 'MMM d')}`;
  const count = ids.filter((id) => marks.has(id)).length;
  return (
    <ListFrame
      ref={whole}
      onKeyDown={press}
      onClick={tap}
      onFocus={({ target }) => setStop(placeOf(target) || 0)}
    >
      <p className="keys">
        Press 1 to {scale.levels.length} to mark a student and move on. Space skips, and Backspace
        clears.
      </p>
      <p className="legend">
        <strong>{day ?? 'Mark'}:</strong>{' '}
        {scale.levels.map(({ name }, place) => `${place + 1}\u00a0${name}`).join(' · ')}
      </p>
      <div aria-hidden className="head">
        <span>Student</span>
        <span>{day ?? 'Mark'}</span>
        <span>Mastery so far</span>
      </div>
      {students.length === 0 && <EmptyState title="This class has no students yet" />}
      {students.map(({ standing, result }, place) => {
        const mark = marks.get(standing.student.id);
        return (
          <MarkRow
            key={standing.student.id}
            name={standing.student.label}
            result={result}
            level={mark ? levelNumber(mark.level) : null}
            place={place}
            isStop={place === Math.min(stop, ids.length - 1)}
            isLocked={date === null}
          />
        );
      })}
      <div className="foot">
        <span role="status" data-place={ids.length} tabIndex={-1}>
          {count} of {ids.length} marked
        </span>
        {buttons}
      </div>
    </ListFrame>
  );
}

// Lets the lessons within it be dragged to a day, or moved by keyboard.
import { DndContext, DragOverlay, pointerWithin, type DragEndEvent } from '@dnd-kit/core';
import { Paper } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { preferringFree } from '@/domain/schedule/clashes';
import { moveLesson } from '@/domain/schedule/lessonMoves';
import { linkedTo } from '@/domain/schedule/linkedLessons';
import { scheduleFor } from '@/domain/schedule/moves';
import { nextPlace, placeOf, type Place } from '@/domain/schedule/places';
import { selectLessons, type PlannedLesson } from '@/domain/schedule/planning';
import { formatDay } from '@/lib/dates';
import { useAllRecords, useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { SILENT_DRAGGING, useDragSensors } from '@/ui/dragging';
import { useNotify } from '@/ui/feedback/useNotify';
import { MoveDialog } from '../dialogs/lessonDialogs';
import { MoverContext, type DropTarget, type Mover } from './useMoving';

interface MovingProps {
  /** The days that are in view. */
  dates: string[];
  onLeaveView: (date: string) => void;
  children: ReactNode;
}

export function Moving({ dates, onLeaveView, children }: MovingProps) {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const readRecords = useReadRecords();
  const notify = useNotify();
  const sensors = useDragSensors();
  const [draggedId, setDraggedId] = useState<string | null>(null);
  const [focused, focusOn] = useState<Mover['focused']>(null);
  /** A linked lesson's move waits for her to say whether its other sections go along. */
  const [asking, setAsking] = useState<{ id: string; to: Place } | null>(null);
  const lessons = selectLessons(records);
  const dragged = lessons.find(({ id }) => id === draggedId);
  const asked = lessons.find(({ id }) => id === asking?.id);

  function move(lesson: PlannedLesson, to: Place) {
    const plan = moveLesson(records, lesson, to);
    const homework = plan.moves.length > 1 ? ', with its homework' : '';
    const done = `${lesson.title} moved to ${formatDay(to.date, 'EEE, MMM d')}${homework}`;
    if (plan.problem) notify({ message: plan.problem, severity: 'warning' });
    else if (plan.moves.length === 0) return;
    else if (linkedTo(records, lesson).length > 0) setAsking({ id: lesson.id, to });
    else saveWithUndo(plan, [done, ...plan.notes].join('. '));
  }

  function drop({ over }: DragEndEvent) {
    const target = over?.data.current as DropTarget | undefined;
    if (dragged && target) {
      const meeting = target.classId === dragged.classId ? target.meeting : undefined;
      const { date } = target;
      move(
        dragged,
        meeting === undefined ? preferringFree(records, { ...dragged, date }) : { date, meeting },
      );
    }
    setDraggedId(null);
  }

  /** Keeps the focus on the lesson, and the lesson in view. */
  function follow(id: string, place: Place) {
    focusOn({ id, ...place });
    if (!dates.includes(place.date)) onLeaveView(place.date);
  }

  function closeQuestion() {
    const now = readRecords().lesson[asking?.id ?? ''];
    setAsking(null);
    if (now) follow(now.id, { date: now.date, meeting: now.meeting ?? 0 });
  }

  const mover: Mover = {
    focused,
    focusOn,
    step(lesson, step) {
      const schedule = scheduleFor(records, lesson.classId);
      const place = nextPlace(schedule, placeOf(schedule, lesson), step);
      if (place === null) return;
      move(lesson, place);
      if (linkedTo(records, lesson).length === 0) follow(lesson.id, place);
    },
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={SILENT_DRAGGING}
      onDragStart={({ active }) => setDraggedId(String(active.id))}
      onDragCancel={() => setDraggedId(null)}
      onDragEnd={drop}
    >
      <MoverContext value={mover}>{children}</MoverContext>
      {asked && <MoveDialog lesson={asked} to={asking?.to} onClose={closeQuestion} />}
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <Paper elevation={4} sx={{ p: 1, typography: 'subtitle2', cursor: 'grabbing' }}>
            {dragged.title}
          </Paper>
        )}
      </DragOverlay>
    </DndContext>
  );
}

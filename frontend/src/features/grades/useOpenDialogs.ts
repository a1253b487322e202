// Which of the Grade Tracker's dialogs are open, which is kept in the URL.
import { useRef, useState } from 'react';
import type { Standing } from '@/domain/gradebook/standing';
import type { Undoable } from '@/domain/records/edits';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { useUrlParam } from '@/ui/useUrlParam';

/** What the grade dialog starts with. Whatever is given cannot be changed in it. */
export interface GradeTarget {
  assignmentId?: string;
  studentId?: string;
  /** After saving, go on to the next student who has no grade. */
  inTurn?: boolean;
}

export type OpenDialogs = ReturnType<typeof useOpenDialogs>;

/** While it `showsOverview`, she can have the names back without turning Hide names off. */
export function useOpenDialogs({ showsOverview = false } = {}) {
  const [tab] = useUrlParam('tab');
  const [linked, setLinked] = useUrlParam('assignment');
  const [edited, setEdited] = useUrlParam('edit', '', { push: true });
  const [asked, setAsked] = useUrlParam('sections', '', { push: true });
  const [directions, setDirections] = useUrlParam('directions', '', { push: true });
  const [standing, setStanding] = useUrlParam('standing', '', { push: true });
  const [grade, setGradeParam] = useUrlParam('grade', '', { push: true });
  const [cell, setCell] = useUrlParam('cell', '', { push: true });
  const [finals, setFinals] = useUrlParam('finals', '', { push: true });
  const [distribution, setDistribution] = useUrlParam('distribution', '', { push: true });
  const [copied, setCopied] = useUrlParam('copy', '', { push: true });
  const [scoring, setScoring] = useUrlParam('scoring', '', { push: true });
  const [rubricOf, setRubricOf] = useUrlParam('rubric', '', { push: true });
  const [areNamesHidden, setPrivate] = useNamesHidden();
  const [justSaved, setJustSaved] = useState('');
  const gridHistoryRef = useRef<{ remember: (step: Undoable) => void; undo: () => void }>(null);
  const [isShownAnyway, setShownAnyway] = useState(false);
  if (isShownAnyway && !showsOverview) setShownAnyway(false);
  const isPrivate = areNamesHidden && !isShownAnyway;

  // In a link to the grid, `assignment` names the column to show. In any other it opens the dialog.
  const linkedColumn = tab === 'grid' && linked !== 'new' ? linked : '';
  const [editedId = '', scope] = edited.split('_');
  const [classId, studentId, ...explained] = standing.split('_');
  const assignment = editedId || (linkedColumn ? '' : linked);

  function setAssignment(id: string | null, { forAllSections = false } = {}) {
    if (linked && !linkedColumn) setLinked(null);
    setEdited(id && forAllSections ? `${id}_all` : id);
  }

  function leaveLinkedColumn() {
    setJustSaved('');
    if (linkedColumn) setLinked(null);
  }

  function setGrade(target: GradeTarget | null) {
    const parts = [target?.assignmentId, target?.studentId, target?.inTurn ? 'turn' : ''];
    const text = parts.some(Boolean) ? parts.join('_') : 'new';
    setGradeParam(target && text);
  }

  return {
    isAnyOpen: [
      assignment,
      asked,
      directions,
      standing,
      grade,
      cell,
      finals,
      distribution,
      copied,
    ].some(Boolean),
    assignment,
    isForAllSections: scope === 'all',
    setAssignment,
    linkedColumn,
    /** Call it before the grid shows something else, so that the link is not followed again. */
    leaveLinkedColumn,
    /** The assignment that was saved last, until she changes what the grid shows. */
    justSaved,
    setJustSaved,
    /** An action and the assignment that it is for, while she chooses its sections. */
    asked,
    setAsked,
    directions,
    setDirections,
    standing: standing && `${classId}_${studentId}`,
    /** A choice of term may follow the standing's key. Without one it is the term shown. */
    explainedTerm: explained.join('_'),
    setStanding,
    grade: readTarget(grade),
    setGrade,
    cell,
    setCell,
    /** The grid's Undo, while a grid is shown. The feedback panel adds what it saves. */
    gridHistoryRef,
    finals,
    setFinals,
    distribution,
    setDistribution,
    copied,
    setCopied,
    /** The cell whose rubric is in the scoring panel, named as `cell` is. */
    scoring,
    setScoring,
    /** The assignment whose rubric is being edited, with `_remove` after it to remove that. */
    rubricOf,
    setRubricOf,
    /** Names are hidden, for a projector. */
    isPrivate,
    setPrivate,
    showAnyway: () => setShownAnyway(true),
    nameOf: ({ student }: Standing) => (isPrivate ? 'This student' : student.label),
  };
}

function readTarget(text: string): GradeTarget | null {
  if (text === '') return null;
  if (text === 'new') return {};
  const [assignmentId, studentId, mode] = text.split('_');
  return { assignmentId, studentId, inTurn: mode === 'turn' };
}

export function standingKey(standing: { class: { id: string }; student: { id: string } }): string {
  return `${standing.class.id}_${standing.student.id}`;
}

/** Opens the student's grades on this choice of term, whichever the screen shows. */
export function standingKeyIn(standing: Standing, choice: string): string {
  return `${standingKey(standing)}_${choice}`;
}

/** The student and result that the `cell` parameter names. */
export function findCell(standings: readonly Standing[], cell: string) {
  const [assignmentId, studentId] = cell.split('_');
  const own = standings.filter(({ student }) => student.id === studentId);
  return own
    .flatMap((standing) => standing.results.map((result) => ({ standing, result })))
    .find(({ result }) => result.assignment.id === assignmentId);
}

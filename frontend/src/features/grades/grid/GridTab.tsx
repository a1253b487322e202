// The grid of one class, with its tools and what its cells open.
import Redo from '@mui/icons-material/Redo?plain';
import Tune from '@mui/icons-material/Tune?plain';
import Undo from '@mui/icons-material/Undo?plain';
import { useImperativeHandle, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Undoable } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { inWords } from '@/lib/list';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { useNotify } from '@/ui/feedback/useNotify';
import { lazyOverlay, lazyPart } from '@/ui/lazy/lazyPart';
import { Button, IconButton, LinkButton } from '@/ui/plain/Button';
import { Card } from '@/ui/plain/Card';
import { useIsPhone } from '@/ui/useIsPhone';
import { standingKey, standingKeyIn, type OpenDialogs } from '../useOpenDialogs';
import { HiddenUnsaved, NothingMatches } from './FilterNotices';
import { GradeGrid } from './GradeGrid';
import styles from './GridTab.module.css';
import { GridTools } from './GridTools';
import { SavedOutOfView } from './SavedOutOfView';
import { columnCells, waitingCells, type Cell, type Place } from './sheet';
import { useEntries } from './useEntries';
import { useGridView } from './useGridView';
import { useSheet, type Archive } from './useSheet';
import { useWaitingWarning } from './useWaitingWarning';

const ColumnMenu = lazyOverlay(() => import('./ColumnMenu'));
const PhoneList = lazyPart(() => import('./PhoneList'));

const READING_HELP =
  'Ctrl+Enter or a right click opens feedback and history. Click a grade to see how it is worked out.';
const TYPING_HELP =
  'Type 8.5, 85%, B+, 17/20, m (missing), ex (excused), 8 L2 (two school days late) or r18 (a retake). Ctrl+Enter or a right click opens feedback and history. Click a heading to fill its column.';

interface GridTabProps {
  inClass: Class;
  dialogs: OpenDialogs;
  /** Where Undo and Redo go, beside the tabs. */
  toolbar: Element | null;
  archive?: Archive;
}

export function GridTab({ inClass, dialogs, toolbar, archive }: GridTabProps) {
  const isPhone = useIsPhone();
  const { isPrivate, gridHistoryRef } = dialogs;
  const notify = useNotify();
  const whole = useSheet(inClass.id, isPrivate, archive);
  const [linkedId = ''] = (dialogs.cell || dialogs.scoring || dialogs.linkedColumn).split('_');
  const view = useGridView(inClass, whole.assignments, linkedId);
  const entries = useEntries(tellOfHidden);
  useImperativeHandle(gridHistoryRef, () => entries);
  const saved = { rows: whole.rows, ...view.columns };
  const sheet = archive ? saved : entries.mark(saved);
  const unsaved = sheet.rows.reduce((sum, { waiting }) => sum + (waiting?.size ?? 0), 0);
  useWaitingWarning(unsaved);
  // On a phone the tools are folded away, so that the list starts high on the screen.
  const [areToolsOpen, setToolsOpen] = useState(view.filter.category !== null || isPrivate);
  const foldsTools = isPhone && !archive;
  const [menu, setMenu] = useState<{ id: string; anchor: Element } | null>(null);
  const menuColumn = sheet.assignments.findIndex(({ id }) => id === menu?.id);
  const menuAssignment = sheet.assignments[menuColumn];

  /** Undo may reach a column that the filter has since hidden, where she would not see it act. */
  function tellOfHidden({ edits }: Undoable, word: string) {
    const hidden = whole.assignments.filter(
      (each) =>
        !sheet.assignments.includes(each) && edits.some(({ set }) => set?.assignmentId === each.id),
    );
    if (hidden.length === 0) return;
    const message = `${word} in ${inWords(hidden.map(({ title }) => title))}, which the filter hides.`;
    notify({ message, severity: 'info' });
  }

  function open({ row, column }: Place, anchor?: Element) {
    const standing = sheet.rows[row]?.standing;
    const assignment = sheet.assignments[column];
    const isYear = sheet.totals[column - sheet.assignments.length]?.term === null;
    if (standing && assignment) dialogs.setCell(`${assignment.id}_${standing.student.id}`);
    else if (standing && isYear) dialogs.setStanding(standingKeyIn(standing, WHOLE_YEAR));
    else if (standing) dialogs.setStanding(standingKey(standing));
    else if (assignment && anchor && !archive) setMenu({ id: assignment.id, anchor });
  }

  function openRubric({ standing, result }: Cell) {
    const cell = `${result.assignment.id}_${standing.student.id}`;
    // An archived class has no scoring panel. Its cells show their rubrics with the feedback.
    if (archive) dialogs.setCell(cell);
    else dialogs.setScoring(cell);
  }

  const steps = (
    <div className={styles.steps}>
      {foldsTools && (
        <IconButton
          size="small"
          aria-label="Filters and view"
          aria-expanded={areToolsOpen}
          onClick={() => setToolsOpen(!areToolsOpen)}
        >
          <Tune />
        </IconButton>
      )}
      <IconButton size="small" aria-label="Undo" disabled={!entries.canUndo} onClick={entries.undo}>
        <Undo />
      </IconButton>
      <IconButton size="small" aria-label="Redo" disabled={!entries.canRedo} onClick={entries.redo}>
        <Redo />
      </IconButton>
    </div>
  );
  const isEmpty = sheet.rows.length === 0 || whole.assignments.length === 0;
  const hasColumns = !isEmpty && sheet.assignments.length > 0;
  const hasAbsences = sheet.rows.some(
    ({ absences }) => absences && sheet.assignments.some(({ dueDate }) => absences.has(dueDate)),
  );
  const hasRetakes = sheet.rows.some(({ standing }) =>
    standing.results.some(({ work }) => work.attempts),
  );
  // Another filter or link starts a new cursor, so that no selection outlives its columns.
  const columnsKey = `${view.filter.term} ${view.filter.category} ${dialogs.linkedColumn}`;
  const shared = { sheet, entries, linkedColumn: dialogs.linkedColumn, lowBelow: view.lowBelow };
  return (
    <div className={styles.tab}>
      {toolbar && createPortal(steps, toolbar)}
      {isEmpty && <NothingToGrade hasStudents={sheet.rows.length > 0} dialogs={dialogs} />}
      {!isEmpty && (areToolsOpen || !foldsTools) && (
        <GridTools inClass={inClass} view={view} dialogs={dialogs} />
      )}
      {dialogs.justSaved && (
        <SavedOutOfView
          assignmentId={dialogs.justSaved}
          inClass={inClass}
          filter={view.filter}
          onClose={() => dialogs.setJustSaved('')}
        />
      )}
      <HiddenUnsaved count={unsaved - waitingCells(sheet).length} view={view} />
      {!isEmpty && !hasColumns && <NothingMatches view={view} total={whole.assignments.length} />}
      {hasColumns && isPhone && (
        <PhoneList key={columnsKey} {...shared} onOpen={open} onRubric={openRubric} />
      )}
      {hasColumns && !isPhone && (
        <>
          <GradeGrid
            key={columnsKey}
            {...shared}
            inClass={inClass}
            isPrivate={isPrivate}
            panelCell={dialogs.cell || dialogs.scoring}
            onOpen={open}
            onRubric={openRubric}
          />
          <Caption>
            {sheet.assignments.some(({ rubric }) => rubric) && 'Space opens a cell’s rubric. '}
            {view.lowBelow > 0 && `▾ marks a score under ${view.lowBelow}%. `}
            {hasAbsences && '“abs” marks a student who was absent on the due date. '}
            {hasRetakes && '×2 marks the result of two attempts. '}
            {archive ? READING_HELP : TYPING_HELP}
          </Caption>
        </>
      )}
      {menu && menuAssignment && (
        <ColumnMenu
          anchor={menu.anchor}
          assignment={menuAssignment}
          cells={columnCells(sheet, menuColumn)}
          entries={entries}
          dialogs={dialogs}
          onClose={() => setMenu(null)}
        />
      )}
    </div>
  );
}

function NothingToGrade({ hasStudents, dialogs }: { hasStudents: boolean; dialogs: OpenDialogs }) {
  const action = hasStudents ? (
    <Button variant="outlined" onClick={() => dialogs.setAssignment('new')}>
      Add the first assignment
    </Button>
  ) : (
    <LinkButton variant="outlined" to="/classroom-management">
      Manage Students
    </LinkButton>
  );
  return (
    <Card>
      <EmptyState
        title={hasStudents ? 'No assignments yet' : 'No students in this class yet'}
        text="The grid has a row for each student and a column for each assignment."
        action={action}
      />
    </Card>
  );
}

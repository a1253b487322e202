// On a phone: one assignment as a list, with a numeric keypad.
import MoreVert from '@mui/icons-material/MoreVert';
import { Box, Card, IconButton, List } from '@mui/material';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { useUrlParam } from '@/ui/useUrlParam';
import { ScoreItem } from './ScoreItem';
import {
  cellName,
  columnCells,
  firstUngraded,
  GRADE_COLUMN,
  HEADER_ROW,
  waitingCells,
  type Cell,
  type Place,
  type Sheet,
} from './sheet';
import { RowProblem, Unsaved } from './Unsaved';
import type { Entries } from './useEntries';
import { useSurplus } from './useSurplus';

interface PhoneListProps {
  sheet: Sheet;
  entries: Entries;
  /** The id of the assignment to start in, or ''. */
  linkedColumn: string;
  lowBelow: number;
  onOpen: (place: Place, element?: Element) => void;
  onRubric: (cell: Cell) => void;
}

export default function PhoneList({
  sheet,
  entries,
  linkedColumn,
  lowBelow,
  onOpen,
  onRubric,
}: PhoneListProps) {
  const { assignments } = sheet;
  const [linked] = useState(() => firstUngraded(sheet, linkedColumn));
  const [latest] = useState(() => assignments.findLast(({ dueDate }) => dueDate <= today())?.id);
  const [chosenId, choose] = useUrlParam('column');
  const places = [chosenId, linkedColumn, latest].map((wanted) =>
    assignments.findIndex(({ id }) => id === wanted),
  );
  const column = places.find((place) => place >= 0) ?? 0;
  const list = useRef<HTMLUListElement>(null);
  const waiting = waitingCells(sheet);
  const elsewhere = waiting.filter(({ place }) => place.column !== column);
  const unsavedHere = waiting.length - elsewhere.length;
  const surplus = useSurplus();
  const end = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (linked) list.current?.children[linked.row]?.scrollIntoView({ block: 'center' });
  }, [linked]);

  function problemIn(row: number) {
    const own = waiting.find(({ place }) => place.row === row && place.column === column);
    return own && <RowProblem own={own} waiting={waiting} entries={entries} />;
  }

  /**
   * Moves the focus off the last field. That closes the keypad, and keeps an extra score out of it.
   */
  function leaveList(last: Cell) {
    surplus.startAfter(cellName(last));
    end.current?.focus();
  }

  function takeSurplus(event: KeyboardEvent) {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isPlain && surplus.take(event.key)) event.preventDefault();
  }

  return (
    <>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <FilterSelect
          label="Assignment"
          value={assignments[column]?.id ?? ''}
          onChange={choose}
          options={assignments.map(({ id, title }) => ({ value: id, label: title }))}
        />
        <IconButton
          aria-label="Actions for this assignment"
          aria-haspopup="menu"
          onClick={(event) => onOpen({ row: HEADER_ROW, column }, event.currentTarget)}
        >
          <MoreVert />
        </IconButton>
      </Box>
      <Card>
        <List ref={list} disablePadding>
          {columnCells(sheet, column).map((cell, row) => (
            <ScoreItem
              key={cell.result.assignment.id + cell.standing.student.id}
              cell={cell}
              entries={entries}
              term={sheet.term}
              totals={sheet.totals}
              lowBelow={lowBelow}
              problem={problemIn(row)}
              onEnd={() => leaveList(cell)}
              onExplain={() => onOpen({ row, column: GRADE_COLUMN })}
              onRubric={() => onRubric(cell)}
              onDetails={() => onOpen({ row, column })}
            />
          ))}
        </List>
      </Card>
      <Box ref={end} tabIndex={-1} onKeyDown={takeSurplus} sx={{ outline: 0 }}>
        <Caption>
          End of the list.{unsavedHere > 0 && ` Not saved above: ${plural(unsavedHere, 'score')}.`}
        </Caption>
      </Box>
      <Unsaved
        waiting={elsewhere}
        surplus={surplus}
        entries={entries}
        onShow={({ cell }) => choose(cell.result.assignment.id)}
      />
    </>
  );
}

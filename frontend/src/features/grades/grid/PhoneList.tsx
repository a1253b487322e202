// On a phone: one assignment as a list, with a numeric keypad.
import MoreVert from '@mui/icons-material/MoreVert';
import { Alert, Box, Button, Card, IconButton, List, ListItem, TextField } from '@mui/material';
import { useState, type KeyboardEvent } from 'react';
import { today } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { RowMenu } from '@/ui/RowMenu';
import { TextButton } from '@/ui/TextButton';
import { useUrlParam } from '@/ui/useUrlParam';
import { textOf } from './clipboard';
import {
  cellName,
  columnCells,
  GRADE_COLUMN,
  HEADER_ROW,
  type Cell,
  type Place,
  type Sheet,
} from './sheet';
import type { Entries } from './useEntries';
import { useOnLeave } from './useOnLeave';
import type { Refusal } from './useRefusedTexts';

interface PhoneListProps {
  sheet: Sheet;
  entries: Entries;
  onOpen: (place: Place, element?: Element) => void;
}

export function PhoneList({ sheet, entries, onOpen }: PhoneListProps) {
  const { assignments } = sheet;
  const [first] = useState(() => assignments.findLast(({ dueDate }) => dueDate <= today())?.id);
  const [chosenId, choose] = useUrlParam('column', first);
  const column = Math.max(
    0,
    assignments.findIndex(({ id }) => id === chosenId),
  );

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
        <List disablePadding>
          {columnCells(sheet, column).map((cell, row) => (
            <ScoreItem
              key={cell.result.assignment.id + cell.standing.student.id}
              cell={cell}
              entries={entries}
              onExplain={() => onOpen({ row, column: GRADE_COLUMN })}
              onDetails={() => onOpen({ row, column })}
            />
          ))}
        </List>
      </Card>
    </>
  );
}

interface ScoreItemProps {
  cell: Cell;
  entries: Entries;
  onExplain: () => void;
  onDetails: () => void;
}

function ScoreItem({ cell, entries, onExplain, onDetails }: ScoreItemProps) {
  const [draft, setDraft] = useState<{ text: string; refusal?: Refusal } | null>(() =>
    entries.refusedAmong([cell]),
  );

  function enter(text = draft?.text, isConfirmed = false): boolean {
    if (text === undefined) return true;
    const refusal = entries.enter({ cell, text }, isConfirmed);
    setDraft(refusal && { text, refusal });
    return refusal === null;
  }

  useOnLeave(() => {
    if (!draft) return;
    const refusal = entries.enterOnLeaving({ cell, text: draft.text }, draft.refusal);
    setDraft(refusal && { ...draft, refusal });
  });

  function moveOn(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !enter()) return;
    event.currentTarget.closest('li')?.nextElementSibling?.querySelector('input')?.focus();
  }

  const actions = {
    Missing: () => enter('missing'),
    Excused: () => enter('excused'),
    'Feedback, lateness and history': onDetails,
  };
  const confirm = draft?.refusal?.asks && (
    <Button color="inherit" size="small" onClick={() => enter(draft.text, true)}>
      Extra credit
    </Button>
  );
  return (
    <ListItem divider sx={{ flexWrap: 'wrap', gap: 0.5, pr: 0.5, py: 0.75 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TextButton onClick={onExplain}>{cell.name}</TextButton>
        <Caption>
          {[cell.standing.shown.label, cell.badge, cell.result.isOwed ? '' : 'Joined later']
            .filter(Boolean)
            .join(' · ')}
        </Caption>
      </Box>
      <TextField
        value={draft?.text ?? textOf(cell)}
        error={draft?.refusal !== undefined}
        autoComplete="off"
        onChange={(event) => setDraft({ text: event.target.value })}
        onFocus={(event) => event.target.select()}
        onBlur={() => draft?.refusal ?? enter()}
        onKeyDown={moveOn}
        sx={{ width: '6rem' }}
        slotProps={{
          htmlInput: { 'aria-label': cellName(cell), inputMode: 'decimal', enterKeyHint: 'next' },
        }}
      />
      <Caption>/{cell.result.assignment.totalPoints}</Caption>
      <RowMenu label={`More for ${cell.name}`} actions={actions} />
      {draft?.refusal && (
        <Alert severity="error" action={confirm} sx={{ width: '100%', mr: 1.5 }}>
          {draft.refusal.message}
        </Alert>
      )}
    </ListItem>
  );
}

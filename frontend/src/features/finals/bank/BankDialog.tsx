// The teacher's saved comments: to search, choose, add, edit and delete.
import { Box, Button, List, ListItem, ListItemButton, TextField, Typography } from '@mui/material';
import { useRef, useState, type KeyboardEvent } from 'react';
import { matches } from '@/lib/text';
import { EmptyState } from '@/ui/EmptyState';
import { RowActions } from '@/ui/RowActions';
import { ViewDialog } from '@/ui/ViewDialog';
import { useCommentBank } from '@/widgets/grades/useCommentBank';
import { isEnter } from '../focus';
import { BankCommentDialog } from './BankCommentDialog';

const NEW = 'new';
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const NAME_LENGTH = 40;

interface BankDialogProps {
  /** Says what choosing one does. */
  hint: string;
  onChoose: (text: string) => void;
  onClose: () => void;
}

export function BankDialog({ hint, onChoose, onClose }: BankDialogProps) {
  const { comments, remove } = useCommentBank();
  const [search, setSearch] = useState('');
  const [place, setPlace] = useState(0);
  const [editedId, setEditedId] = useState<string | null>(null);
  const list = useRef<HTMLUListElement>(null);
  const found = comments.filter(({ text }) => matches(search, text));
  const marked = found[Math.min(place, found.length - 1)];

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!marked || (!step && !isEnter(event))) return;
    event.preventDefault();
    if (!step) {
      onChoose(marked.text);
      return;
    }
    const next = (found.indexOf(marked) + step + found.length) % found.length;
    setPlace(next);
    list.current?.children[next]?.scrollIntoView({ block: 'nearest' });
  }

  const add = (
    <Button variant="contained" onClick={() => setEditedId(NEW)}>
      New comment
    </Button>
  );
  return (
    <ViewDialog title="Comment bank" actions={add} onClose={onClose}>
      <TextField
        autoFocus
        fullWidth
        type="search"
        label="Search"
        autoComplete="off"
        helperText={hint}
        value={search}
        onChange={(event) => {
          setSearch(event.target.value);
          setPlace(0);
        }}
        onKeyDown={onKeyDown}
      />
      <Box role="status" sx={{ position: 'absolute', clipPath: 'inset(50%)', height: 0 }}>
        {marked?.text}
      </Box>
      {comments.length === 0 && (
        <EmptyState
          title="No saved comments yet"
          text="Write one here, or save one from the sheet. {name} becomes each student’s first name."
        />
      )}
      {comments.length > 0 && !marked && <Typography sx={{ mt: 2 }}>Nothing matches.</Typography>}
      <List ref={list}>
        {found.map(({ id, text }) => (
          <ListItem key={id} disablePadding>
            <ListItemButton
              selected={id === marked?.id}
              sx={{ borderRadius: 1, overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}
              onClick={() => onChoose(text)}
            >
              {text}
            </ListItemButton>
            <RowActions
              name={text.slice(0, NAME_LENGTH)}
              onEdit={() => setEditedId(id)}
              onDelete={() => remove(id)}
            />
          </ListItem>
        ))}
      </List>
      {editedId && (
        <BankCommentDialog
          comment={comments.find(({ id }) => id === editedId)}
          onClose={() => setEditedId(null)}
        />
      )}
    </ViewDialog>
  );
}

// Picks one class, student or teacher from a list that can be searched.
import { Alert, List, ListItem, ListItemButton, ListItemText, Stack } from '@mui/material';
import { useState } from 'react';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { errorMessage } from '@/ui/forms/errorMessage';
import { Loaded } from '@/ui/Loaded';
import { SearchField } from '@/ui/SearchField';
import { ViewDialog } from '@/ui/ViewDialog';

interface Choice {
  id: string;
  name: string;
  detail: string;
}

export interface ChooserProps {
  title: string;
  /** What choosing does. */
  note: string;
  /** Ids that are not offered. */
  without: string[];
  /** The dialog closes afterwards, unless this gives an error or `staysOpen`. */
  onChoose: (id: string) => Promise<{ error?: unknown; staysOpen?: boolean }>;
  onClose: () => void;
}

interface ChooseDialogProps<Data> extends ChooserProps {
  search: string;
  onSearch: (text: string) => void;
  query: { data?: Data; error?: unknown; refetch: () => unknown };
  choicesOf: (data: Data) => Choice[];
  /** Whether the search found more than the server sent. */
  hasMore?: boolean;
}

export function ChooseDialog<Data>(props: ChooseDialogProps<Data>) {
  const { title, note, without, onChoose, onClose, search, onSearch, query, choicesOf } = props;
  const [failure, setFailure] = useState<string | null>(null);
  const [saving, setSaving] = useState(false);

  async function choose(id: string) {
    setSaving(true);
    const { error, staysOpen } = await onChoose(id);
    setSaving(false);
    if (error) setFailure(errorMessage(error));
    else if (!staysOpen) onClose();
  }

  function list(data: Data) {
    const choices = choicesOf(data).filter(({ id }) => !without.includes(id));
    if (choices.length === 0) return <EmptyState title="Nothing to choose from" />;
    return (
      <List dense disablePadding>
        {choices.map(({ id, name, detail }) => (
          <ListItem key={id} disablePadding>
            <ListItemButton
              disabled={saving}
              onClick={() => void choose(id)}
              sx={{ px: 1, borderRadius: 1 }}
            >
              <ListItemText primary={name} secondary={detail} />
            </ListItemButton>
          </ListItem>
        ))}
      </List>
    );
  }

  return (
    <ViewDialog title={title} maxWidth="xs" closeLabel="Cancel" onClose={onClose}>
      <Stack spacing={1.5}>
        <Caption>{note}</Caption>
        <SearchField label="Search" value={search} onChange={onSearch} />
        {failure && <Alert severity="error">{failure}</Alert>}
        <Loaded query={query}>{list}</Loaded>
        {props.hasMore && <Caption>There are more. Search to narrow the list.</Caption>}
      </Stack>
    </ViewDialog>
  );
}

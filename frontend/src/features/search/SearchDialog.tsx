// Type a few letters, choose with the arrow keys, and go with Enter.
import Close from '@mui/icons-material/Close';
import Search from '@mui/icons-material/Search';
import { Box, Dialog, InputBase, List, ListItemButton, ListItemText } from '@mui/material';
import { useEffect, useId, useMemo, useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { plural } from '@/lib/text';
import { useAllRecords, useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { IconAction } from '@/ui/IconAction';
import { allDestinations, findDestinations, type Destination } from './destinations';

const LABEL = 'Jump to a student, class, lesson or page';
const AT_THE_TOP = { alignSelf: 'flex-start', mx: 1.5, mt: { xs: 1.5, md: 10 }, width: '100%' };
const STRIP = {
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  px: 2,
  py: 1,
  borderColor: 'divider',
};

export default function SearchDialog({ onClose }: { onClose: () => void }) {
  const records = useAllRecords();
  const role = useUser()?.role;
  const navigate = useNavigate();
  const listId = useId();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const all = useMemo(() => allDestinations(records, role), [records, role]);
  const found = findDestinations(all, query);
  const activeId = found[active] && `${listId}-${active}`;

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, query]);

  function go(destination: Destination | undefined) {
    if (!destination) return;
    onClose();
    void navigate(destination.to);
  }

  function steer(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || found.length === 0) return;
    if (event.key === 'Enter') go(found[active]);
    else if (event.key === 'ArrowDown') setActive((active + 1) % found.length);
    else if (event.key === 'ArrowUp') setActive((active + found.length - 1) % found.length);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog
      open
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': 'Jump to', sx: AT_THE_TOP } }}
    >
      <Box sx={{ ...STRIP, pr: 1, borderBottomWidth: 1, borderBottomStyle: 'solid' }}>
        <Search fontSize="small" sx={{ color: 'text.secondary' }} />
        <InputBase
          autoFocus
          fullWidth
          placeholder="Student, class, lesson or page"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
          }}
          onKeyDown={steer}
          inputProps={{
            role: 'combobox',
            autoComplete: 'off',
            'aria-label': LABEL,
            'aria-autocomplete': 'list',
            'aria-expanded': found.length > 0,
            'aria-controls': listId,
            'aria-activedescendant': activeId,
          }}
        />
        <IconAction label="Close" onClick={onClose}>
          <Close />
        </IconAction>
      </Box>
      <List
        id={listId}
        role="listbox"
        aria-label="Results"
        hidden={found.length === 0}
        sx={{ maxHeight: '22rem', overflowY: 'auto', p: 1 }}
      >
        {found.map((destination, place) => (
          <ListItemButton
            key={destination.to}
            id={`${listId}-${place}`}
            component="li"
            role="option"
            tabIndex={-1}
            selected={place === active}
            aria-selected={place === active}
            onClick={() => go(destination)}
            sx={{ gap: 2, px: 1.5, py: 0.5, borderRadius: 1 }}
          >
            <ListItemText
              primary={destination.name}
              secondary={destination.detail}
              sx={{ overflowWrap: 'anywhere' }}
            />
            <Caption>{destination.kind}</Caption>
          </ListItemButton>
        ))}
      </List>
      <Box
        role="status"
        sx={{ ...STRIP, borderTopWidth: found.length > 0 ? 1 : 0, borderTopStyle: 'solid' }}
      >
        <Caption>
          {found.length === 0
            ? 'Nothing matches. Try fewer letters.'
            : `${plural(found.length, 'result')}. Choose with the arrow keys and Enter.`}
        </Caption>
      </Box>
    </Dialog>
  );
}

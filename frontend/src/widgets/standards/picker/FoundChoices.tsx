// The picker's first view: the class's standards, the skills, and what the library has found.
import { Alert, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useChoices } from '../useChoices';
import { PickBox } from './PickBox';
import type { Picked } from './usePicked';

interface FoundChoicesProps {
  classId?: string;
  typed: string;
  filters: { subject: string; grade: string };
  picked: Picked;
  /** Stands above the choices. */
  children: ReactNode;
}

export function FoundChoices({ classId, typed, filters, picked, children }: FoundChoicesProps) {
  const { choices, isSearching, unlisted, trouble } = useChoices(classId, typed, filters);
  const groups = [...new Set(choices.map(({ group }) => group))];

  function status() {
    if (isSearching) return 'Searching the library…';
    if (unlisted === 0) return choices.length === 0 && 'No standard matches.';
    return `${unlisted.toLocaleString('en-US')} more match. Type more, or choose a set.`;
  }

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
      {trouble && <Alert severity="info">{trouble}</Alert>}
      {children}
      {groups.map((group) => (
        <div key={group} role="group" aria-label={group}>
          <Typography variant="h4" component="h3">
            {group}
          </Typography>
          {choices
            .filter((choice) => choice.group === group)
            .map(({ standard, source }) => (
              <PickBox
                key={standard.standardId}
                standard={standard}
                note={source}
                picked={picked}
              />
            ))}
        </div>
      ))}
      <Typography role="status" variant="body2" color="textSecondary">
        {status()}
      </Typography>
    </Box>
  );
}

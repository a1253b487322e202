// A set's nested standards. Only open branches are drawn, and at first only a hundred rows.
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { outlineRows, type OutlineNode } from '@/domain/standards/outline';
import { standardLabel } from '@/domain/standards/tags';

const ROWS_AT_A_TIME = 100;
/** Deeper standards are indented no further, so that a phone has room for their words. */
const DEEPEST = 5;
const UNTOUCHED = { toggled: new Map<string, boolean>(), most: ROWS_AT_A_TIME };

interface OutlineProps {
  roots: readonly OutlineNode[];
  typed: string;
  /** What a row holds after the button that opens it. */
  children: (node: OutlineNode) => ReactNode;
}

export function Outline({ roots, typed: newest, children }: OutlineProps) {
  const typed = useDeferredValue(newest);
  // What she has opened holds only for the search in which she opened it.
  const [view, setView] = useState({ typed, ...UNTOUCHED });
  const { toggled, most } = view.typed === typed ? view : UNTOUCHED;
  const rows = useMemo(() => outlineRows(roots, typed, toggled), [roots, typed, toggled]);
  const isNested = roots.some((root) => root.children.length > 0);

  function setOpen(id: string, isOpen: boolean, place: number) {
    // A branch near the end must not open out of sight.
    const enough = Math.max(most, place + ROWS_AT_A_TIME / 2);
    setView({ typed, toggled: new Map(toggled).set(id, isOpen), most: enough });
  }

  if (rows.length === 0) {
    return (
      <Typography role="status" variant="body2" color="textSecondary" sx={{ p: 2 }}>
        No standard matches.
      </Typography>
    );
  }
  return (
    <div>
      <Box component="ul" aria-label="Outline" sx={LIST}>
        {rows.slice(0, most).map(({ node, depth, isOpen }, place) => (
          <li
            key={node.item.id}
            className={node.children.length > 0 ? 'branch' : undefined}
            aria-level={depth + 1}
            style={{ paddingLeft: `calc(${Math.min(depth, DEEPEST)} * var(--indent))` }}
          >
            <span className="opener" hidden={!isNested}>
              {node.children.length > 0 && (
                <IconButton
                  size="small"
                  aria-label={`Standards under ${standardLabel(node.item)}`}
                  aria-expanded={isOpen}
                  onClick={() => setOpen(node.item.id, !isOpen, place)}
                >
                  <ChevronRight fontSize="small" />
                </IconButton>
              )}
            </span>
            {children(node)}
          </li>
        ))}
      </Box>
      {rows.length > most && (
        <Button
          sx={{ m: 1 }}
          onClick={() => setView({ typed, toggled, most: most + ROWS_AT_A_TIME })}
        >
          Show more ({(rows.length - most).toLocaleString('en-US')} left)
        </Button>
      )}
    </div>
  );
}

const LIST = {
  '--indent': { xs: '0.75rem', sm: '1.5rem' },
  m: 0,
  p: 0,
  listStyle: 'none',
  '& > li': { display: 'flex', alignItems: 'center', gap: 0.5, minHeight: 40 },
  '& > li + li': { borderTop: 1, borderColor: 'divider' },
  '& .branch .MuiTypography-body2': { fontWeight: 600 },
  '& .opener': { flex: 'none', width: 32 },
  '& .opener [aria-expanded=true] svg': { rotate: '90deg' },
};

// The set as an import would leave it, a page at a time, with what happens to each standard.
import { Box } from '@mui/material';
import { useRef, useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { capitalize } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { StatusChip } from '@/ui/StatusChip';
import { StandardText } from '@/widgets/standards/StandardText';
import { differences } from './words';

const PAGE_SIZE = 100;
const DEEPEST = 5;
const TONES = { added: 'success', changed: 'info', retired: 'warning' } as const;
const VIEWS = [
  { value: 'changes', label: 'Only What Changes' },
  { value: 'all', label: 'The Whole Outline' },
];
const LIST = {
  m: 0,
  p: 0,
  listStyle: 'none',
  '& > li': { display: 'flex', alignItems: 'start', gap: 1, py: 0.75 },
  '& > li + li': { borderTop: 1, borderColor: 'divider' },
  '& > li > span': { flex: 'none' },
};

interface PreviewedOutlineProps {
  outline: Schemas['PreviewedStandard'][];
  /** In a new set every standard is added, so none is marked. */
  isNew: boolean;
}

export function PreviewedOutline({ outline, isNew }: PreviewedOutlineProps) {
  const whole = useRef<HTMLDivElement>(null);
  const [view, setView] = useState('changes');
  const [page, setPage] = useState(0);
  const changes = outline.filter(({ change }) => change !== 'unchanged');
  const isMixed = changes.length > 0 && changes.length < outline.length;
  const isWhole = !isMixed || view === 'all';
  const rows = isWhole ? outline : changes;

  function turnTo(next: number) {
    setPage(next);
    whole.current?.scrollIntoView();
  }

  function changeView(next: string) {
    setView(next);
    setPage(0);
  }

  return (
    <div ref={whole}>
      {isMixed && (
        <Box sx={{ display: 'flex', mb: 1 }}>
          <FilterSelect label="Show" options={VIEWS} value={view} onChange={changeView} />
        </Box>
      )}
      <Box component="ul" aria-label="Outline after the import" sx={LIST}>
        {rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((row, place) => (
          <li
            key={place}
            style={{ paddingLeft: `${isWhole ? Math.min(row.depth, DEEPEST) * 1.25 : 0}rem` }}
          >
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <StandardText standard={row.standard} note={row.standard.description} />
              {!isWhole && row.standard.parent && <Caption>Under {row.standard.parent}</Caption>}
              {differences(row).map((line) => (
                <Caption key={line}>{line}</Caption>
              ))}
            </Box>
            {!isNew && row.change !== 'unchanged' && (
              <StatusChip label={capitalize(row.change)} tone={TONES[row.change]} />
            )}
          </li>
        ))}
      </Box>
      <Pager paged={{ page, pageSize: PAGE_SIZE, total: rows.length }} onChange={turnTo} />
    </div>
  );
}

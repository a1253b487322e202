// Ticks rows of a `DataTable`, to act on several at once. A tick stays while the search changes.
import { Checkbox } from '@mui/material';
import { useState } from 'react';

interface Tickable<Row> {
  all: Row[];
  /** Those that the filters find, on any page. */
  found: Row[];
  idOf: (row: Row) => string;
  labelOf: (row: Row) => string;
  canTick: (row: Row) => boolean;
}

export function useTicks<Row>({ all, found, idOf, labelOf, canTick }: Tickable<Row>) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const isTicked = (row: Row) => canTick(row) && ids.has(idOf(row));
  const offered = found.filter(canTick);
  const count = offered.filter(isTicked).length;

  function set(rows: Row[], isOn: boolean) {
    const next = new Set(ids);
    for (const id of rows.map(idOf)) {
      if (isOn) next.add(id);
      else next.delete(id);
    }
    setIds(next);
  }

  const head = (
    <Checkbox
      size="small"
      disabled={offered.length === 0}
      checked={count > 0 && count === offered.length}
      onChange={(_, isOn) => set(offered, isOn)}
      slotProps={{ input: { 'aria-label': 'Select all' } }}
    />
  );
  const cell = (row: Row) =>
    canTick(row) && (
      <Checkbox
        size="small"
        checked={isTicked(row)}
        onChange={(_, isOn) => set([row], isOn)}
        slotProps={{ input: { 'aria-label': `Select ${labelOf(row)}` } }}
      />
    );
  return {
    ticked: all.filter(isTicked),
    clear: () => setIds(new Set()),
    checkboxes: all.some(canTick) ? { head, cell } : undefined,
  };
}

// Lists what was typed and not saved, with buttons to resolve each.
import type { MouseEvent, ReactNode } from 'react';
import { Alert } from '@/ui/plain/Alert';
import { Button } from '@/ui/plain/Button';
import { sharedChoices } from './sharedChoices';
import { cellName, type WaitingCell } from './sheet';
import styles from './Unsaved.module.css';
import type { Entries } from './useEntries';
import type { Surplus } from './useSurplus';

interface UnsavedProps {
  /** The latest first. */
  waiting: WaitingCell[];
  /** The cell with the cursor, which is explained before the others. */
  current?: WaitingCell;
  surplus: Surplus;
  entries: Entries;
  onShow: (waiting: WaitingCell) => void;
}

/** A click leaves the focus in the grid, so that she can go on typing. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

export function Unsaved({ waiting, current, surplus, entries, onShow }: UnsavedProps) {
  const shown = current ?? waiting[0];
  if (!shown && !surplus.text) return null;
  return (
    <div className={styles.problems} onMouseDown={keepFocus}>
      {surplus.text && (
        <Problem actions={{ Dismiss: surplus.dismiss }}>
          Not saved: “{surplus.text}”. No cell comes after {surplus.after}, so check that each score
          is where it belongs. To change that cell, choose it again.
        </Problem>
      )}
      {shown && (
        <Problem actions={{ Show: () => onShow(shown), ...waysToSettle(shown, waiting, entries) }}>
          {shown.text.trim() ? `Not saved: “${shown.text}” for` : 'Not cleared:'}{' '}
          {cellName(shown.cell)}
          {waiting.length > 1 && `, and ${waiting.length - 1} more`}. {shown.refusal.message}
        </Problem>
      )}
      {shown && <AllAtOnce own={shown} waiting={waiting} entries={entries} />}
    </div>
  );
}

function AllAtOnce({ own, waiting, entries }: RowProblemProps) {
  const shared = sharedChoices(own, waiting);
  if (shared.length === 0) return null;
  const cells = waiting.filter(({ refusal }) => refusal.choices).map(({ cell }) => cell);
  const actions = {
    ...Object.fromEntries(shared.map(({ label, typed }) => [label, () => entries.fill(typed)])),
    [`Discard all ${cells.length}`]: () => entries.discard(cells),
  };
  return <Problem actions={actions}>Or all at once:</Problem>;
}

interface RowProblemProps {
  own: WaitingCell;
  waiting: WaitingCell[];
  entries: Entries;
}

/** Under a row of the phone's list. */
export function RowProblem({ own, waiting, entries }: RowProblemProps) {
  return <Problem actions={waysToSettle(own, waiting, entries)}>{own.refusal.message}</Problem>;
}

function waysToSettle(shown: WaitingCell, waiting: WaitingCell[], entries: Entries) {
  const { cell, text, isAmended } = shown;
  const choices = Object.entries(shown.refusal.choices ?? {}).map(
    ([label, choice]) =>
      [label, () => void entries.enter({ cell, text, isAmended, choice })] as const,
  );
  const asking = waiting.filter(({ refusal }) => refusal.asks);
  const own = asking.find((each) => each.cell === cell);
  return {
    ...Object.fromEntries(choices),
    ...(own && { 'Count as extra credit': () => entries.confirmExtraCredit(own, asking) }),
    Discard: () => entries.discard([cell]),
  };
}

function Problem({
  actions,
  children,
}: {
  actions: Record<string, () => void>;
  children: ReactNode;
}) {
  return (
    <Alert severity="error" className={styles.problem} messageClassName={styles.message}>
      <div className={styles.words}>{children}</div>
      <div>
        {Object.entries(actions).map(([label, act]) => (
          <Button key={label} color="inherit" size="small" onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </Alert>
  );
}

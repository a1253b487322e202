// The text field in the active cell. If its text was refused, the reason is shown beside it.
import { useId, useLayoutEffect, useState } from 'react';
import { lazyPart } from '@/ui/lazy/lazyPart';
import type { Cursor, Draft } from './useCursor';

const RefusalTip = lazyPart(() => import('./RefusalTip'));

interface CellEditorProps {
  label: string;
  draft: Draft;
  cursor: Cursor;
}

export function CellEditor({ label, draft: { text, refusal }, cursor }: CellEditorProps) {
  const tipId = useId();
  const [field, setField] = useState<HTMLInputElement | null>(null);
  const choosing = refusal?.choices ? 'The choices are under the grid. ' : '';
  const advice = refusal?.asks
    ? 'Enter counts it as extra credit.'
    : `${choosing}Escape discards it.`;

  useLayoutEffect(() => {
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }, [field]);

  return (
    <>
      <input
        ref={setField}
        aria-label={label}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && tipId}
        autoComplete="off"
        value={text}
        onChange={(event) => cursor.change(event.target.value)}
        onBlur={() => refusal ?? cursor.commit()}
      />
      {refusal && field && (
        <RefusalTip id={tipId} field={field} reason={`${refusal.message} ${advice}`} />
      )}
    </>
  );
}

// Her records as they would be with an archived class open, for reading only.
import { useMemo } from 'react';
import { update } from '@/domain/edits';
import type { Class, Records, Schemas } from '@/domain/records';
import { replay } from '@/domain/replay';
import { applyPull } from '../applyPull';
import { useAllRecords } from '../hooks';

export function useReopened({ id }: Class, whole: Schemas['WholeClass']): Records {
  const held = useAllRecords();
  return useMemo(() => {
    const pulled = {
      ...whole,
      complete: false,
      droppedSpaces: [],
      sharedSpaces: held.sharedSpaces,
    };
    const edits = [update('class', id, { archived: false })];
    return replay(applyPull(held, pulled), [{ at: '', edits }]);
  }, [held, whole, id]);
}

// The standards that are checked in the picker. They stay so through any search or change of set.
import { useState } from 'react';
import type { Standard } from '@/domain/standards/tags';

export type Picked = ReturnType<typeof usePicked>;

/** `taken` are the ids of those that the caller has already. They cannot be picked again. */
export function usePicked(taken: readonly string[]) {
  const [picked, setPicked] = useState<ReadonlyMap<string, Standard>>(new Map());
  const isTaken = (id: string) => taken.includes(id);

  function set(standards: readonly Standard[], isPicked: boolean) {
    const next = new Map(picked);
    for (const standard of standards) {
      if (isPicked && !isTaken(standard.standardId)) next.set(standard.standardId, standard);
      else next.delete(standard.standardId);
    }
    setPicked(next);
  }
  return {
    all: [...picked.values()],
    has: (id: string) => picked.has(id) || isTaken(id),
    isTaken,
    set,
  };
}

// Lets a field make Save wait, as for a file that is still on its way.
import { createContext, use, useState } from 'react';

type Hold = (work: Promise<unknown>) => Promise<unknown>;

export const HoldSaveContext = createContext<Hold>((work) => work);

/** Save waits for the work that is given to this, and is called off if that fails. */
export function useHoldSave(): Hold {
  return use(HoldSaveContext);
}

export function usePendingWork() {
  const [pending, setPending] = useState<Promise<unknown>[]>([]);

  function hold(work: Promise<unknown>) {
    setPending((all) => [...all, work]);
    return work.finally(() => setPending((all) => all.filter((each) => each !== work)));
  }

  return { pending, hold };
}

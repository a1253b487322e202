// Prints a teacher's own report cards. A dialog asks for the term, and says what will be left out.
import { useState } from 'react';
import type { Standing } from '@/domain/gradebook/standing';
import type { Records } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import { useNotify } from '@/ui/feedback/useNotify';
import { lazyOverlay } from '@/ui/lazy/lazyPart';

const OwnCardsDialog = lazyOverlay(() => import('./OwnCardsDialog'));

export interface CardsRequest {
  /** Their classes are printed, for everyone who gets the chosen term from them. */
  standings: Standing[];
  /** Prints only these standings, without their classmates. */
  isOneStudent?: boolean;
  /** The term on screen. Without one, the dialog starts with the present term. */
  term?: Term | null;
  /** For an archived class, the records that have it added. */
  archive?: Records;
}

/** Render `cardsDialog`. A plain screen may use this too. */
export function usePrintOwnCards() {
  const notify = useNotify();
  const [request, setRequest] = useState<CardsRequest | null>(null);

  function printCards(asked: CardsRequest) {
    if (asked.standings.length > 0) setRequest(asked);
    else notify({ message: 'There are no students to print for.', severity: 'info' });
  }

  const cardsDialog = request && <OwnCardsDialog {...request} onClose={() => setRequest(null)} />;
  return { printCards, cardsDialog };
}

// Keeps a card short: the first few items of its list, and a button that shows the rest.
import { useState } from 'react';
import { t } from '@/lib/words';
import { Button } from './plain/Button';

export function useShortList<Item>(items: Item[], atFirst: number) {
  const [showsAll, setShowsAll] = useState(false);
  const more = items.length > atFirst && (
    <Button size="small" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? t('Show fewer') : t('Show all {number}', { number: items.length })}
    </Button>
  );
  return { shown: showsAll ? items : items.slice(0, atFirst), more };
}

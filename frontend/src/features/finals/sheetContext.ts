// What every row of a finals sheet shares. It stays the same while she types.
import { createContext } from 'react';
import type { Class } from '@/domain/records/records';
import type { CardSettings } from '@/domain/reportCards/settings';
import { useProvided } from '@/ui/useProvided';
import type { Period } from './period';
import type { UnsavedTexts } from './unsavedTexts';

export type Rated = 'conduct' | 'effort';
export type FieldName = 'final' | Rated | 'comment';

export interface SheetShared {
  inClass: Class;
  period: Period;
  /** Why nothing can be changed, if so. */
  lock: string | null;
  isPrivate: boolean;
  rated: Rated[];
  ratings: CardSettings['ratings'];
  unsaved: UnsavedTexts;
}

export const SheetContext = createContext<SheetShared | null>(null);

export function useSheet(): SheetShared {
  return useProvided(SheetContext, 'SheetContext');
}

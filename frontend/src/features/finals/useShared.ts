// Gathers what the rows of a finals sheet share.
import { use, useMemo } from 'react';
import type { Class } from '@/domain/records/records';
import { DraftScope } from '@/ui/forms/DraftScope';
import { useCardSettings } from '@/widgets/reportCards/useCardSettings';
import { whyReadOnly, type Period } from './period';
import type { Rated, SheetShared } from './sheetContext';
import { unsavedTexts } from './unsavedTexts';

const RATED: Rated[] = ['conduct', 'effort'];

export function useShared(inClass: Class, period: Period, isPrivate: boolean): SheetShared {
  const { sections, ratings } = useCardSettings();
  const scope = use(DraftScope);
  const unsaved = useMemo(
    () => unsavedTexts(scope, inClass.id, period.id),
    [scope, inClass.id, period.id],
  );
  return useMemo(() => {
    // A card has conduct and effort for its terms, and not for the whole course.
    const rated = period.term ? RATED.filter((field) => sections[field]) : [];
    const lock = whyReadOnly(inClass, period);
    return { inClass, period, lock, isPrivate, rated, ratings, unsaved };
  }, [inClass, period, isPrivate, sections, ratings, unsaved]);
}

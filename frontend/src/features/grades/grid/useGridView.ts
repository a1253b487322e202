// The teacher's choices of what the grid shows. The filters are in the URL, and the rest is remembered.
import { useEffect, useMemo } from 'react';
import type { Assignment, Class } from '@/domain/records/records';
import { calendarOf, termAt } from '@/domain/schedule/calendar';
import { termIndexIn } from '@/domain/schedule/chosenTerm';
import { useToday } from '@/sync/hooks';
import { useRemembered } from '@/sync/useBrowserMemory';
import { useUrlParam } from '@/ui/useUrlParam';
import { useChosenTerm } from '@/widgets/grades/useChosenTerm';
import { categoriesOf, passesFilter, totalsFor } from './gridView';

export type GridView = ReturnType<typeof useGridView>;

/** The chosen term, unless a link leads to work in another. That one is then chosen. */
function useTermWith(inClass: Class, linked: Assignment | undefined) {
  const { terms, term, choose } = useChosenTerm([inClass]);
  const linkedTerm = term && linked && terms[termAt(calendarOf(inClass), linked.dueDate)];
  const wantedId = linkedTerm === term ? undefined : linkedTerm?.id;
  useEffect(() => {
    if (wantedId) choose(wantedId);
  }, [wantedId, choose]);
  return { terms, term: linkedTerm ?? term, choose };
}

/** `all` are the class's assignments. `linkedId` is the one that the URL leads to, or ''. */
export function useGridView(inClass: Class, all: Assignment[], linkedId: string) {
  const period = useTermWith(
    inClass,
    all.find(({ id }) => id === linkedId),
  );
  const term = termIndexIn(inClass, period.term);
  const [categoryId, setCategory] = useUrlParam('category');
  const [subtotals, setSubtotals] = useRemembered('subtotals');
  const [shading, setShading] = useRemembered('shading');
  const today = useToday();
  const showsAll = subtotals !== '';

  // Saving a score changes none of these inputs, so the other students' rows are not drawn again.
  const shown = useMemo(() => {
    const categories = categoriesOf(inClass, all);
    // A filter that came from another class, and means nothing in this one, is ignored.
    const filter = {
      term,
      category: categories.includes(categoryId) ? categoryId : null,
    };
    const passes = (work: Assignment) => passesFilter(inClass, work, filter);
    const columns = {
      term,
      assignments: all.filter(passes),
      places: all.flatMap((work, index) => (passes(work) ? index : [])),
      totals: totalsFor(inClass, all, filter, { showsAll, today }),
    };
    return { categories, filter, columns };
  }, [inClass, all, term, categoryId, showsAll, today]);

  return {
    ...shown,
    period,
    setCategory,
    showsSubtotals: showsAll,
    showSubtotals: (isOn: boolean) => setSubtotals(isOn ? 'on' : ''),
    /** Scores under this percentage are shaded. At 0 none is. */
    lowBelow: Number(shading),
    setShading,
  };
}

// The day that the office is looking at. It is in the URL unless it is today.
import { useToday } from '@/sync/hooks';
import { optionalDay } from '@/ui/forms/rules';
import { useFilter } from '@/ui/useListFilters';

export function isChoosable(text: string): boolean {
  return text !== '' && optionalDay.safeParse(text).success;
}

export function useChosenDate() {
  const today = useToday();
  const [asked, setAsked] = useFilter('date');
  const date = isChoosable(asked) ? asked : today;
  return { date, today, setDate: (next: string) => setAsked(next === today ? '' : next) };
}

// Whose absence is being reported, and for which day. It is kept in the URL, so Back closes the form.
import { isDay } from '@/lib/dates';
import { useUrlParam } from '@/ui/useUrlParam';

export function useAbsenceForm() {
  const [value, setValue] = useUrlParam('absence', '', { push: true });
  const [childId, day = ''] = value.split('_');
  return {
    childId,
    day: isDay(day) ? day : undefined,
    open: (id: string, on?: string) => setValue(on ? `${id}_${on}` : id),
    close: () => setValue(null),
  };
}

// The time on the school's clock, such as '08:05'. The component renders again when it changes.
import { useSyncExternalStore } from 'react';
import { timeAt } from '@/lib/dates';

const CHECK_MS = 10_000;

function onTick(notify: () => void) {
  const timer = setInterval(notify, CHECK_MS);
  return () => clearInterval(timer);
}

export function useSchoolTime(): string {
  return useSyncExternalStore(onTick, () => timeAt(Date.now()));
}

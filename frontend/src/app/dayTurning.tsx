// Moves a tab that is left open overnight on to the new day.
import { useEffect, type ComponentType } from 'react';
import { useDispatch } from 'react-redux';
import { today } from '@/lib/dates';
import { useToday } from '@/sync/hooks';
import { serverApi } from '@/sync/serverApi';
import { daySlice } from '@/sync/state';
import { useLanguage } from '@/ui/useLanguage';

/** One timer set for midnight would run late on a computer that has slept. */
const CHECK_EVERY_MS = 10_000;

export function useDayTurning(): void {
  const shown = useToday();
  const dispatch = useDispatch();

  useEffect(() => {
    function check() {
      if (today() === shown) return;
      dispatch(daySlice.actions.turned(today()));
      dispatch(serverApi.util.invalidateTags(['Day']));
    }
    const timer = setInterval(check, CHECK_EVERY_MS);
    document.addEventListener('visibilitychange', check);
    addEventListener('focus', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
      removeEventListener('focus', check);
    };
  }, [shown, dispatch]);
}

/** Renders `Screen` again when the date or the language changes. Typed text stays. */
export function drawnEachDay(Screen: ComponentType): ComponentType {
  return function DailyScreen() {
    useToday();
    useLanguage();
    return <Screen />;
  };
}

// A day as a parent would say it.
import { daysBetween, formatDay } from '@/lib/dates';
import { msg, t } from '@/lib/words';

const NEAR: Record<number, string> = {
  [-1]: msg('yesterday'),
  0: msg('today'),
  1: msg('tomorrow'),
};

/** 'tomorrow', 'Monday' or 'Mon, Jan 11'. */
export function dayWords(day: string, today: string): string {
  const away = daysBetween(today, day);
  const near = NEAR[away];
  return near ? t(near) : formatDay(day, Math.abs(away) < 5 ? 'EEEE' : 'EEE, MMM d');
}

/** Not 'Due {day}', whose translations may fit only a date. */
export function dueWords(day: string, today: string): string {
  return t('Due {when}', { when: dayWords(day, today) });
}

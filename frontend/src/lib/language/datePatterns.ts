// Turns a pattern of `lib/dates.ts` into options for Intl, which knows each language's own order.
const PARTS: Record<string, Intl.DateTimeFormatOptions> = {
  EEEE: { weekday: 'long' },
  EEE: { weekday: 'short' },
  MMMM: { month: 'long' },
  MMM: { month: 'short' },
  MM: { month: '2-digit' },
  dd: { day: '2-digit' },
  M: { month: 'numeric' },
  d: { day: 'numeric' },
  yyyy: { year: 'numeric' },
  yy: { year: '2-digit' },
  h: { hour: 'numeric' },
  mm: { minute: '2-digit' },
};

export function optionsFor(pattern: string): Intl.DateTimeFormatOptions {
  const tokens = pattern.replace(/'.*?'/g, '').match(/(\w)\1*/g) ?? [];
  return tokens.reduce((options, token) => ({ ...options, ...PARTS[token] }), {});
}
